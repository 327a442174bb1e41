#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "floodfront/error.hpp"
#include "io/part_file.hpp"

namespace floodfront {

/// What to do about a file that has an output's name.
enum class IfExists : std::uint8_t { kReplace, kRefuse };

/// The Error of IfExists::kRefuse.
struct NameTaken : Error {
  explicit NameTaken(const std::string& path);
};

/// A buffered file that appears whole or not at all: bytes go to a PartFile beside the target, and `commit`
/// moves it there. Symbolic links are followed. Standard output ("-"), pipes and devices are written as they
/// are. Every failure is an Error that names the target. Without `commit`, the target is left alone.
class Output {
 public:
  /// A file to refuse is refused at once, and by `commit` if it has appeared since.
  explicit Output(std::string path, IfExists if_exists = IfExists::kReplace);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  /// The path, or "<stdout>".
  [[nodiscard]] const std::string& name() const { return name_; }

  void write(std::string_view bytes) {
    if (buffer_.size() + bytes.size() > kBufferBytes) return write_through(bytes);
    buffer_ += bytes;
  }

  /// Hands the buffered bytes to the system.
  void flush();

  /// For libraries that write and seek by themselves. Flush first. Reading returns the bytes read, or -1.
  void write_at(std::int64_t offset, std::string_view bytes);
  [[nodiscard]] std::int64_t read_at(std::int64_t offset, std::span<char> into) const {
    return file_.read(into, offset);
  }

  /// Writes everything out and closes the file, without showing it yet. A run with several outputs
  /// finishes them all before it commits any, so that a full disk replaces none.
  void finish();

  /// Finishes, and puts the file in the target's place.
  void commit();

 private:
  static constexpr std::size_t kBufferBytes = std::size_t{64} << 10;

  void write_through(std::string_view bytes);
  void send(std::string_view bytes);
  [[noreturn]] void fail() const;

  std::string name_;
  IfExists if_exists_;
  std::string target_;  // with symbolic links followed
  PartFile part_;       // none when the target is written directly, and after `commit`
  std::string buffer_;
  SystemFile file_;  // after the part, so that it is closed before that is removed
};

/// Writes and commits an Output.
void write_file(const std::string& path, std::string_view bytes, IfExists if_exists = IfExists::kReplace);

/// Makes a folder and those above it, unless they are there. Throws Error if it cannot.
void make_folders(const std::string& path);

/// Throws Error if `output` names the same file as `other`, which is `role` (such as "an input").
void refuse_same_file(const std::string& output, const std::string& other, std::string_view role);

}  // namespace floodfront
