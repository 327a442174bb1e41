// What follows the mines in an MVF file: the player's name, and samples of the mouse's state.
#pragma once

#include <cstdint>

#include "io/boards/replays/replays.hpp"

namespace floodfront {

/// k096 stands for the earlier ones too, and k2006 for 2007.
enum class MvfRelease : std::uint8_t { k096, k097, k2006 };

/// Two bytes of seconds and one of hundredths, in milliseconds.
[[nodiscard]] std::int64_t read_mvf_time(ByteReader& bytes);

void read_mvf_events(ByteReader& bytes, MvfRelease release, Replay& replay);

}  // namespace floodfront
