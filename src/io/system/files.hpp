// The system's calls on files, in files_posix.cpp and files_windows.cpp. A call that fails sets `errno`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace floodfront {

enum class StandardStream : std::uint8_t { kInput, kOutput, kError };

struct FileStatus {
  bool is_regular = false;
  std::int64_t size = 0;
  unsigned permissions = 0;
  std::optional<std::array<std::uint64_t, 2>> identity{};  ///< the device, and the file's number on it

  [[nodiscard]] bool is_same_file(const std::optional<FileStatus>& other) const {
    return identity && other && identity == other->identity;
  }
};

/// An open file, pipe or device; or none. No other program inherits it, and its bytes are never translated.
class SystemFile {
 public:
  enum class Access : std::uint8_t {
    kRead,
    kWrite,   ///< what is there already
    kCreate,  ///< reads and writes a new file, and fails with EEXIST if the name is taken
  };

  SystemFile() = default;
  SystemFile(const std::string& path, Access access);
  explicit SystemFile(StandardStream stream);  ///< which is never closed
  SystemFile(SystemFile&& other) noexcept { *this = std::move(other); }
  SystemFile& operator=(SystemFile&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(owned_, other.owned_);
    return *this;
  }
  ~SystemFile() { close(); }

  [[nodiscard]] bool is_open() const { return handle_ != kNone; }
  [[nodiscard]] std::optional<FileStatus> status() const;
  [[nodiscard]] std::int64_t position() const;
  void set_permissions(unsigned permissions) const;

  /// Both wait until they can move some bytes, and return how many, or -1. With an `offset`, which needs a
  /// regular file, many threads may call them at once.
  [[nodiscard]] std::int64_t read(std::span<char> into, std::optional<std::int64_t> offset = {}) const;
  [[nodiscard]] std::int64_t write(std::string_view bytes, std::optional<std::int64_t> offset = {}) const;

  /// False if some of the bytes were not written.
  [[nodiscard]] bool write_all(std::string_view bytes, std::optional<std::int64_t> offset = {}) const {
    while (!bytes.empty()) {
      const std::int64_t sent = write(bytes, offset);
      if (sent < 0) return false;
      bytes.remove_prefix(static_cast<std::size_t>(sent));
      if (offset) *offset += sent;
    }
    return true;
  }

  /// False if that shows a write to have failed.
  bool close();

 private:
  static constexpr std::intptr_t kNone = -1;
  std::intptr_t handle_ = kNone;
  bool owned_ = false;
};

/// Follows links. Fails with ENOENT if there is no such file.
[[nodiscard]] std::optional<FileStatus> status_of(const std::string& path);
[[nodiscard]] bool may_write(const std::string& path);

/// Whether it is a symbolic link, or a junction on Windows.
[[nodiscard]] bool is_link(const std::string& path);

/// The name from the root on.
[[nodiscard]] std::string full_name(const std::string& path);

/// Where a file of this name would be written: the full name, with links followed.
[[nodiscard]] std::string resolved(const std::string& path);

/// Whether two resolved names would be one file, even if there is none yet.
[[nodiscard]] bool is_same_name(const std::string& a, const std::string& b);

// On POSIX these allocate nothing, and `remove_file` is safe in a signal handler.
void remove_file(const std::string& path);
[[nodiscard]] bool rename_over(const std::string& path, const std::string& target);
/// Fails with EEXIST if the name is taken. Of several programs that try at once, one succeeds.
[[nodiscard]] bool rename_to_new(const std::string& path, const std::string& target);

[[nodiscard]] std::int64_t process_number();

/// Between these two, no signal handler runs on the calling thread. They do not nest.
void block_signals();
void unblock_signals();

}  // namespace floodfront
