#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace floodfront {

/// A buffered file that appears whole or not at all: bytes go to a temporary file beside the target,
/// and `commit` renames it. Standard output ("-"), pipes and devices are written as they are.
/// Every failure is an Error that names the target.
class Output {
 public:
  explicit Output(std::string path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  /// Without `commit`, removes the temporary file and leaves the target alone.
  ~Output();

  /// The path, or "<stdout>".
  [[nodiscard]] const std::string& name() const { return name_; }

  void write(std::string_view bytes) {
    if (buffer_.size() + bytes.size() > kBufferBytes) return write_through(bytes);
    buffer_ += bytes;
  }

  /// Hands the buffered bytes to the system.
  void flush();

  /// For libraries that write and seek by themselves. Flush first.
  [[nodiscard]] int descriptor() const { return descriptor_; }

  /// Writes everything out and closes the file, without showing it yet. A run with several outputs
  /// finishes them all before it commits any, so that a full disk replaces none.
  void finish();

  /// Finishes, and puts the file in the target's place.
  void commit();

  /// Removes the temporary file of every Output. Safe to call from a signal handler.
  static void remove_unfinished() noexcept;

 private:
  static constexpr std::size_t kBufferBytes = std::size_t{64} << 10;

  void open_temporary();
  void write_through(std::string_view bytes);
  void send(std::string_view bytes);
  [[noreturn]] void fail() const;

  std::string name_;
  std::string target_;     // with symbolic links followed
  std::string temporary_;  // empty when the target is written directly, and after `commit`
  std::string buffer_;
  int descriptor_ = -1;
  bool owned_ = false;
};

/// Writes and commits an Output.
void write_file(const std::string& path, std::string_view bytes);

/// Makes a folder and those above it, unless they are there. Throws Error if it cannot.
void make_folders(const std::string& path);

/// Throws Error if `output` names the same file as `other`, which is `role` (such as "an input").
void refuse_same_file(const std::string& output, const std::string& other, std::string_view role);

}  // namespace floodfront
