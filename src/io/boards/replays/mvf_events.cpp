// The layouts and the scrambling are known from the programs in thefinerminer/minesweeper-rawvf.
#include "io/boards/replays/mvf_events.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace floodfront {
namespace {

struct MouseSample {
  RawEvent event{};
  std::array<bool, 3> down{};  // left, right, middle
};

/// Turns the states of the buttons into events: the presses of one sample, and then its releases.
class SampleWriter {
 public:
  SampleWriter(Replay& replay, const ByteReader& bytes) : replay_(replay), bytes_(bytes) {}

  [[nodiscard]] const MouseSample& last() const { return last_; }

  void add(const MouseSample& sample) {
    if (sample.down == last_.down) add_event(replay_, Gesture::kMove, sample.event, bytes_);
    for (const bool pressed : {true, false})
      for (int button = 0; button < 3; ++button)
        if (sample.down[button] == pressed && last_.down[button] != pressed)
          add_event(replay_, gesture_numbered(2 * button + (pressed ? 2 : 3)), sample.event, bytes_);
    last_ = sample;
  }

 private:
  Replay& replay_;
  const ByteReader& bytes_;
  MouseSample last_;
};

/// Where each plain bit of a sample stands among its stored bits: the order of some digits of the key's.
std::vector<int> scrambled_places(double key, int sample_bytes) {
  const double first = std::sqrt(std::sqrt(key) + 1000);
  const double second = std::sqrt(std::sqrt(key + 1000) + 1000);
  std::string digits;
  for (const double value :
       {std::cos(first + 1000), std::sin(std::sqrt(std::sqrt(key + 1000))), std::cos(first),
        std::sin(std::sqrt(std::sqrt(key)) + 1000), std::cos(second), std::sin(second)})
    digits += formatted("{:08}", std::llround(std::abs(value) * 1e8)).substr(0, 8);
  std::vector<int> places(8 * static_cast<std::size_t>(sample_bytes));
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, {}, [&](int place) { return digits[place]; });
  return places;
}

MouseSample unscrambled(std::string_view stored, std::span<const int> places, MvfRelease release) {
  const auto field = [&](std::size_t bits) {
    std::int64_t value = 0;
    for (std::size_t bit = 0; bit < bits; ++bit)
      value |= std::int64_t{static_cast<unsigned char>(stored[places[bit] / 8]) >> places[bit] % 8 & 1}
               << bit;
    places = places.subspan(bits);
    return value;
  };
  MouseSample sample;
  for (const int button : {1, 2, 0}) sample.down[button] = field(1) != 0;
  const bool newer = release == MvfRelease::k2006;
  sample.event.y = newer ? field(11) - 32 : field(9);
  sample.event.x = newer ? field(11) - 32 : field(9);
  sample.event.milliseconds = newer ? field(22) : 10 * field(7);
  if (!newer) sample.event.milliseconds += 1000 * field(10);
  return sample;
}

void read_scrambled_samples(ByteReader& bytes, MvfRelease release, Replay& replay) {
  replay.player = bytes.take(bytes.number(1, "the player's name"), "the player's name");
  const int size = release == MvfRelease::k097 ? 5 : 6;
  const auto key = static_cast<double>(bytes.number(2, "the mouse events"));
  const std::vector<int> places = scrambled_places(key, size);
  SampleWriter writer(replay, bytes);
  const std::int64_t samples = bytes.number(3, "the mouse events");
  for (std::int64_t sample = 0; sample < samples; ++sample)
    writer.add(unscrambled(bytes.take(size, "the rest of the mouse events"), places, release));
  constexpr std::size_t kChecksumBytes = 32;
  replay.cut_off = bytes.rest().size() < kChecksumBytes;
}

/// The oldest files end in the time, a name of 100 bytes (from 0.76 on) and a checksum: 20 bytes between two
/// zeros, or before 0.8 ten digits. Returns a reader of what comes before them.
ByteReader read_ending(ByteReader& bytes, Replay& replay) {
  const std::string_view rest = bytes.rest();
  const auto from_end = [&](std::size_t count) {
    return rest.substr(rest.size() - std::min(count, rest.size()));
  };
  const bool digits = all_digits(from_end(10));
  const std::int64_t name = !digits || from_end(13).starts_with("   ") ? 100 : 0;
  const std::int64_t ending = 3 + name + (digits ? 10 : 22);
  if (std::ssize(rest) < ending || (!digits && (rest.back() != 0 || from_end(22).front() != 0)))
    bytes.take(std::ssize(rest) + 1, "the time and a checksum after the mouse events");
  ByteReader samples = bytes.part(std::ssize(rest) - ending, "the mouse events");
  replay.claim.milliseconds = read_mvf_time(bytes);
  replay.player = bytes.take(name, "the player's name");
  return samples;
}

void read_plain_samples(ByteReader& whole, Replay& replay) {
  ByteReader bytes = read_ending(whole, replay);
  const auto number = [&](int count) { return bytes.number(count, "the mouse events"); };
  replay.questions = number(1) != 0;
  number(1);
  SampleWriter writer(replay, bytes);
  while (bytes.rest().size() >= 8) {
    const std::int64_t seconds = number(1);
    const std::int64_t milliseconds = 1000 * seconds + 10 * number(1);
    const std::int64_t buttons = number(1);
    // No count says where the samples end, and stale bytes follow them.
    if (milliseconds < writer.last().event.milliseconds || milliseconds > replay.claim.milliseconds) break;
    writer.add(
        {{milliseconds, number(2), number(2)}, {(buttons & 1) != 0, (buttons & 4) != 0, (buttons & 2) != 0}});
    number(1);
  }
  // The release that ends the game is not stored.
  writer.add({writer.last().event});
}

}  // namespace

std::int64_t read_mvf_time(ByteReader& bytes) {
  const std::int64_t seconds = bytes.number(2, "the header");
  return 1000 * seconds + 10 * bytes.number(1, "the header");
}

void read_mvf_events(ByteReader& bytes, MvfRelease release, Replay& replay) {
  release == MvfRelease::k096 ? read_plain_samples(bytes, replay)
                              : read_scrambled_samples(bytes, release, replay);
}

}  // namespace floodfront
