// What every call to Windows needs: UTF-16, handles that get closed, and the cause of a failure.
#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

namespace floodfront {

/// What is not valid becomes U+FFFD.
[[nodiscard]] std::wstring widened(std::string_view text);
[[nodiscard]] std::string narrowed(std::wstring_view text);

/// The text from a call that takes a buffer and its size, and returns the length or else the size that it
/// needs. Empty if it fails.
template <class Call>
[[nodiscard]] std::string text_from(Call call) {
  for (std::wstring text(MAX_PATH, L'\0');;) {
    const std::size_t length = call(text.data(), static_cast<DWORD>(text.size()));
    if (length < text.size()) return narrowed({text.data(), length});
    text.resize(length + 1);
  }
}

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// Null if it fails. Others may still read, write, rename and remove the file, as on POSIX.
[[nodiscard]] OwnedHandle open_handle(const std::string& path, DWORD access, DWORD creation = OPEN_EXISTING,
                                      DWORD flags = 0);

/// GetLastError as a value of `errno`, so that messages are the same on every system.
[[nodiscard]] int last_errno();

}  // namespace floodfront
