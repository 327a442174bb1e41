#include "io/games/table_header.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

using enum Coordinates;

struct AxisNames {
  std::string_view x;
  std::string_view y;
  Coordinates units;
};

// In order of preference. The centroids are scikit-image's, and the axes napari's.
constexpr std::array<AxisNames, 11> kAxisNames{{{"x", "y", kUnstated},
                                                {"col", "row", kPixel},
                                                {"column", "row", kPixel},
                                                {"centroid_x", "centroid_y", kUnstated},
                                                {"centroid-1", "centroid-0", kPixel},
                                                {"axis-1", "axis-0", kPixel},
                                                {"lon", "lat", kMap},
                                                {"lng", "lat", kMap},
                                                {"long", "lat", kMap},
                                                {"longitude", "latitude", kMap},
                                                {"easting", "northing", kMap}}};

class HeaderReader {
 public:
  HeaderReader(Lines& lines, CsvReader& row, bool has_points)
      : lines_(lines), row_(row), has_points_(has_points) {}

  TableHeader read() && {
    find_first_row();
    return std::move(header_);
  }

 private:
  // Passes over titles, and takes the header if there is one.
  void find_first_row() {
    std::optional<Error> unknown_header;
    char its_separator = 0;
    for (; row_.next(); row_.forget_separator()) {
      if (take_header()) {
        while (row_.next())
          if (!header_.is_comment(row_)) return;
        break;
      }
      if (holds_data()) {
        if (unknown_header && its_separator == row_.separator()) throw Error(*unknown_header);
        return take_default_columns();
      }
      if (row_.size() < 2) continue;
      std::string found;
      for (std::size_t index = 0; index < row_.size(); ++index)
        (found += index == 0 ? "" : ", ") += row_[index];
      unknown_header.emplace(row_.place_of(0), formatted("expected columns named {}, found {}",
                                                         wanted_columns(has_points_), in_quotes(found)));
      its_separator = row_.separator();
    }
    if (unknown_header && header_.names.empty()) throw Error(*unknown_header);
    throw Error(lines_.end_place(),
                formatted("expected a row with {}, found the end of the file", wanted_columns(has_points_)));
  }

  // A title may have a number among its words, but not as its first.
  [[nodiscard]] bool holds_data() const {
    if (row_[0].starts_with('#')) return false;
    const std::size_t fields = row_.separator() == ' ' ? 1 : row_.size();
    for (std::size_t index = 0; index < fields; ++index)
      if (is_any_number(row_[index])) return true;
    return false;
  }

  bool take_header() {
    header_.names.clear();
    // numpy.savetxt puts "# " before its header.
    for (std::size_t index = row_.separator() == ' ' && row_[0] == "#" ? 1 : 0; index < row_.size(); ++index)
      header_.names.push_back(lower_case(trimmed(row_[index].substr(row_[index].starts_with('#') ? 1 : 0))));
    header_.player = column_named({"player", "players", "label", "labels"});
    header_.speed = column_named({"speed", "speeds"});
    header_.limit = column_named({"limit", "limits"});
    header_.columns = header_.names.size();
    if (has_points_ ? take_axes()
                    : header_.player != kAbsent && std::min(header_.speed, header_.limit) != kAbsent) {
      header_.line = lines_.number();
      return true;
    }
    header_.names.clear();
    return false;
  }

  bool take_axes() {
    for (const AxisNames& axes : kAxisNames) {
      header_.x = column_named({axes.x});
      header_.y = column_named({axes.y});
      if (header_.x == kAbsent || header_.y == kAbsent) continue;
      // In a volume, the first two axes are z and y.
      if (const std::size_t third = column_named({"centroid-2", "axis-2"});
          third != kAbsent && axes.x.ends_with("-1"))
        throw Error(row_.place_of(third),
                    formatted("expected points on two axes, found a third, {}; name the two to use x and y",
                              in_quotes(header_.names[third])));
      header_.units = axes.units;
      return true;
    }
    return false;
  }

  [[nodiscard]] std::size_t column_named(std::initializer_list<std::string_view> choices) const {
    for (const std::string_view name : choices) {
      const auto found = std::ranges::find(header_.names, name);
      if (found == header_.names.end()) continue;
      if (const auto again = std::find(found + 1, header_.names.end(), name); again != header_.names.end())
        throw Error(row_.place_of(again - header_.names.begin()),
                    formatted("expected one column named '{}', found two", name));
      return found - header_.names.begin();
    }
    return kAbsent;
  }

  void take_default_columns() {
    header_ = has_points_ ? TableHeader{0, 1, 2, 3, 4, 5} : TableHeader{kAbsent, kAbsent, 0, 1, 2, 3};
  }

  Lines& lines_;
  CsvReader& row_;
  bool has_points_;
  TableHeader header_;
};

}  // namespace

// Not #N/A or #REF!, which a spreadsheet writes for a value that it lacks.
bool TableHeader::is_comment(const CsvReader& row) const {
  return (row[0] == "#" || row[0].starts_with("# ")) && !is_any_number(row[x != kAbsent ? x : player]);
}

TableHeader read_table_header(Lines& lines, CsvReader& row, bool has_points) {
  return HeaderReader(lines, row, has_points).read();
}

}  // namespace floodfront
