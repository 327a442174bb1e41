#include "io/output.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "base/text.hpp"
#include "io/system/paths.hpp"

namespace floodfront {

NameTaken::NameTaken(const std::string& path)
    : Error({.file = path}, "already exists; remove it or choose another name") {}

Output::Output(std::string path, IfExists if_exists) : name_(std::move(path)), if_exists_(if_exists) {
  if (name_ == "-") {
    name_ = "<stdout>";
    file_ = SystemFile(StandardStream::kOutput);
    return;
  }
  const std::optional<FileStatus> old = status_of(name_);
  if (!old && errno != ENOENT) fail();
  // /dev/stdout may lead to a file that the shell appends to, which a rename would replace.
  for (const StandardStream standard : {StandardStream::kOutput, StandardStream::kError}) {
    if (old && old->is_same_file(SystemFile(standard).status())) {
      file_ = SystemFile(standard);
      return;
    }
  }
  if (old && !old->is_regular) {
    file_ = SystemFile(name_, SystemFile::Access::kWrite);
    if (!file_.is_open()) fail();
    return;
  }
  if (old && if_exists_ == IfExists::kRefuse) throw NameTaken(name_);
  // A rename would replace a read-only file without asking.
  if (old && !may_write(name_)) fail();
  target_ = resolved(name_);
  file_ = part_.create_beside(target_);
  if (!file_.is_open()) fail();
  if (old) file_.set_permissions(old->permissions);
}

void Output::flush() {
  try {
    send(buffer_);
  } catch (const Error&) {
    buffer_.clear();  // so that the failure is reported once
    throw;
  }
  buffer_.clear();
}

void Output::write_through(std::string_view bytes) {
  flush();
  if (bytes.size() > kBufferBytes) return send(bytes);
  buffer_ = bytes;
}

void Output::send(std::string_view bytes) {
  if (!file_.write_all(bytes)) fail();
}

void Output::write_at(std::int64_t offset, std::string_view bytes) {
  if (!file_.write_all(bytes, offset)) fail();
}

void Output::finish() {
  flush();
  if (!file_.close()) fail();
}

void Output::commit() {
  finish();
  if (!part_.exists()) return;
  if (if_exists_ == IfExists::kReplace ? part_.move_over(target_) : part_.move_to_new(target_)) return;
  if (errno == EEXIST) throw NameTaken(name_);
  fail();
}

void Output::fail() const {
  const char* reason = std::strerror(errno);
  throw Error({.file = name_}, formatted("cannot write: {}", reason));
}

void write_file(const std::string& path, std::string_view bytes, IfExists if_exists) {
  Output file(path, if_exists);
  file.write(bytes);
  file.commit();
}

void make_folders(const std::string& path) {
  std::error_code failure;
  const std::filesystem::path folder = path_named(path);
  const std::string real = resolved(name_of_path(folder.has_filename() ? folder : folder.parent_path()));
  std::filesystem::create_directories(path_named(real), failure);
  if (failure) throw Error({.file = path}, formatted("cannot make this folder: {}", failure.message()));
}

void refuse_same_file(const std::string& output, const std::string& other, std::string_view role) {
  if (output == "-") return;
  bool same = other != "-" && is_same_name(resolved(output), resolved(other));
  if (const std::optional<FileStatus> written = status_of(output)) {
    const auto read = other == "-" ? SystemFile(StandardStream::kInput).status() : status_of(other);
    same = written->is_regular && (same || written->is_same_file(read));
  }
  if (same) throw Error({.file = output}, formatted("is also {}; choose another name for this output", role));
}

}  // namespace floodfront
