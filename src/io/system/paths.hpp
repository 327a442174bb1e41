// File names are strings: the system's own bytes on POSIX, and UTF-8 on Windows.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace floodfront {

/// What may stand between the parts of a name.
inline constexpr std::string_view kSeparators =
    std::filesystem::path::preferred_separator == '/' ? "/" : "/\\";

[[nodiscard]] inline std::filesystem::path path_named(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

[[nodiscard]] inline std::string name_of_path(const std::filesystem::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

[[nodiscard]] inline bool has_separator(std::string_view name) {
  return name.find_first_of(kSeparators) != std::string_view::npos;
}

/// What follows the last separator.
[[nodiscard]] inline std::string_view last_part_of(std::string_view name) {
  return name.substr(name.find_last_of(kSeparators) + 1);
}

/// The name of an entry of a folder, with the kind of separator that the folder's name has, or else '/'.
[[nodiscard]] inline std::string name_in(std::string folder, std::string_view entry) {
  const std::size_t last = folder.find_last_of(kSeparators);
  if (path_named(folder).has_filename()) folder += last == std::string::npos ? '/' : folder[last];
  return folder.append(entry);
}

}  // namespace floodfront
