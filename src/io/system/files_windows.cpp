#include <algorithm>
#include <cerrno>

#include "io/system/calls_windows.hpp"
#include "io/system/files.hpp"

// It needs <windows.h> before it.
#include <winternl.h>

// Documented, but declared only in the headers for drivers.
extern "C" NTSTATUS NTAPI NtReadFile(HANDLE file, HANDLE event, PIO_APC_ROUTINE routine, void* context,
                                     IO_STATUS_BLOCK* outcome, void* buffer, ULONG length,
                                     LARGE_INTEGER* offset, ULONG* key);

namespace floodfront {
namespace {

constexpr std::size_t kMostBytesAtOnce = std::size_t{16} << 20;

// NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number
HANDLE as_handle(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }

bool succeeded(bool result) {
  if (!result) errno = last_errno();
  return result;
}

// For asking about a file or a folder.
OwnedHandle look_at(const std::string& path) {
  return open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

std::optional<FileStatus> status_from(HANDLE handle) {
  if (GetFileType(handle) != FILE_TYPE_DISK) return FileStatus{};
  BY_HANDLE_FILE_INFORMATION about{};
  if (!succeeded(GetFileInformationByHandle(handle, &about) != 0)) return std::nullopt;
  const auto both = [](std::uint64_t high, std::uint64_t low) { return high << 32 | low; };
  FileStatus status{.is_regular = (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0,
                    .size = static_cast<std::int64_t>(both(about.nFileSizeHigh, about.nFileSizeLow))};
  // Some network drives number no files.
  if (const std::uint64_t number = both(about.nFileIndexHigh, about.nFileIndexLow); number != 0)
    status.identity = {about.dwVolumeSerialNumber, number};
  return status;
}

OVERLAPPED place_at(std::int64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

// ReadFile takes an offset only together with a request for a notice of completion, and under Wine that
// notice costs more than the read.
std::int64_t read_at(HANDLE file, char* into, DWORD wanted, std::int64_t offset) {
  constexpr auto kPending = static_cast<NTSTATUS>(STATUS_PENDING);
  IO_STATUS_BLOCK outcome{};
  outcome.Status = kPending;
  LARGE_INTEGER place{.QuadPart = offset};
  NTSTATUS status = NtReadFile(file, nullptr, nullptr, nullptr, &outcome, into, wanted, &place, nullptr);
  // Standard input may have been opened for overlapped reads. Any thread's read then sets or clears the
  // file's signal, so only the outcome tells when this one has ended.
  constexpr DWORD kPollMilliseconds = 1;
  for (; status == kPending; status = outcome.Status) WaitForSingleObject(file, kPollMilliseconds);
  if (status >= 0) return static_cast<std::int64_t>(outcome.Information);
  SetLastError(RtlNtStatusToDosError(status));
  return succeeded(GetLastError() == ERROR_HANDLE_EOF) ? 0 : -1;
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode) != 0;
}

// As bytes, the text would be shown in the console's code page.
bool write_to_console(HANDLE console, std::string_view text) {
  const std::wstring wide = widened(text);
  DWORD sent = 0;
  for (std::size_t at = 0; at < wide.size(); at += sent)
    if (WriteConsoleW(console, &wide[at], static_cast<DWORD>(wide.size() - at), &sent, nullptr) == 0)
      return false;
  return true;
}

}  // namespace

SystemFile::SystemFile(const std::string& path, Access access) {
  constexpr std::array<DWORD, 3> kRights{GENERIC_READ, GENERIC_WRITE, GENERIC_READ | GENERIC_WRITE};
  OwnedHandle file = open_handle(path, kRights.at(static_cast<std::size_t>(access)),
                                 access == Access::kCreate ? CREATE_NEW : OPEN_EXISTING);
  owned_ = succeeded(file != nullptr);
  if (owned_) {
    handle_ = reinterpret_cast<std::intptr_t>(file.release());
  } else if (const DWORD kind = GetFileAttributesW(widened(path).c_str());
             kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    errno = access == Access::kCreate ? EEXIST : EISDIR;
  }
}

SystemFile::SystemFile(StandardStream stream) {
  constexpr std::array kNames{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  handle_ = reinterpret_cast<std::intptr_t>(GetStdHandle(kNames.at(static_cast<std::size_t>(stream))));
}

std::optional<FileStatus> SystemFile::status() const { return status_from(as_handle(handle_)); }

std::int64_t SystemFile::position() const {
  LARGE_INTEGER position{};
  return SetFilePointerEx(as_handle(handle_), {}, &position, FILE_CURRENT) != 0 ? position.QuadPart : -1;
}

// A new file takes its rights from its folder.
void SystemFile::set_permissions(unsigned /*permissions*/) const {}

std::int64_t SystemFile::read(std::span<char> into, std::optional<std::int64_t> offset) const {
  const auto wanted = static_cast<DWORD>(std::min(into.size(), kMostBytesAtOnce));
  if (offset) return read_at(as_handle(handle_), into.data(), wanted, *offset);
  while (true) {
    DWORD got = 0;
    SetLastError(ERROR_SUCCESS);
    const bool done = ReadFile(as_handle(handle_), into.data(), wanted, &got, nullptr) != 0;
    const DWORD error = GetLastError();
    if (got > 0 || error == ERROR_HANDLE_EOF || error == ERROR_BROKEN_PIPE) return got;
    // Ctrl-C breaks off a read from the console, and a pipe may pass on an empty write. Neither is the end.
    if (error == ERROR_OPERATION_ABORTED) continue;
    if (!succeeded(done)) return -1;
    DWORD waiting = 0;
    if (wanted == 0 || PeekNamedPipe(as_handle(handle_), nullptr, 0, nullptr, &waiting, nullptr) == 0)
      return 0;
  }
}

std::int64_t SystemFile::write(std::string_view bytes, std::optional<std::int64_t> offset) const {
  HANDLE file = as_handle(handle_);
  bytes = bytes.substr(0, kMostBytesAtOnce);
  if (!offset && is_console(file)) return succeeded(write_to_console(file, bytes)) ? std::ssize(bytes) : -1;
  OVERLAPPED place = place_at(offset.value_or(0));
  DWORD sent = 0;
  const auto count = static_cast<DWORD>(bytes.size());
  if (!succeeded(WriteFile(file, bytes.data(), count, &sent, offset ? &place : nullptr) != 0)) return -1;
  return sent;
}

bool SystemFile::close() {
  return !std::exchange(owned_, false) ||
         succeeded(CloseHandle(as_handle(std::exchange(handle_, kNone))) != 0);
}

std::optional<FileStatus> status_of(const std::string& path) {
  // NUL, CON and named pipes. To look at a pipe would use up its one connection.
  if (full_name(path).starts_with(R"(\\.\)")) return FileStatus{};
  const OwnedHandle file = look_at(path);
  return succeeded(file != nullptr) ? status_from(file.get()) : std::nullopt;
}

// This also fails while a spreadsheet has the file open.
bool may_write(const std::string& path) { return SystemFile(path, SystemFile::Access::kWrite).is_open(); }

// Cloud drives have reparse points too, of other kinds.
bool is_link(const std::string& path) {
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(widened(path).c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return false;
  FindClose(search);
  return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         IsReparseTagNameSurrogate(entry.dwReserved0) != 0;
}

// libstdc++'s `absolute` spoils the names of network shares.
std::string full_name(const std::string& path) {
  const std::string full = text_from([&](wchar_t* text, DWORD size) {
    return GetFullPathNameW(widened(path).c_str(), size, text, nullptr);
  });
  return full.empty() ? path : full;
}

std::string resolved(const std::string& path) {
  const OwnedHandle file = look_at(path);
  const std::string real = text_from([&](wchar_t* text, DWORD size) {
    return file ? GetFinalPathNameByHandleW(file.get(), text, size, FILE_NAME_NORMALIZED) : 0;
  });
  constexpr std::string_view kShare = R"(\\?\UNC\)";
  constexpr std::string_view kDrive = R"(\\?\)";
  if (real.starts_with(kShare)) return R"(\\)" + real.substr(kShare.size());
  return real.starts_with(kDrive) ? real.substr(kDrive.size()) : full_name(path);
}

bool is_same_name(const std::string& a, const std::string& b) {
  return CompareStringOrdinal(widened(a).c_str(), -1, widened(b).c_str(), -1, TRUE) == CSTR_EQUAL;
}

void remove_file(const std::string& path) { DeleteFileW(widened(path).c_str()); }

bool rename_over(const std::string& path, const std::string& target) {
  return succeeded(MoveFileExW(widened(path).c_str(), widened(target).c_str(), MOVEFILE_REPLACE_EXISTING) !=
                   0);
}

bool rename_to_new(const std::string& path, const std::string& target) {
  return succeeded(MoveFileExW(widened(path).c_str(), widened(target).c_str(), 0) != 0);
}

std::int64_t process_number() { return GetCurrentProcessId(); }

// The handler of Ctrl-C gets a thread of its own.
void block_signals() {}
void unblock_signals() {}

}  // namespace floodfront
