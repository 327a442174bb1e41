#include "practice/running/system/start_windows.hpp"

#include <cstring>
#include <map>
#include <vector>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "io/text/words.hpp"

namespace floodfront::practice {
namespace {

// As the C library takes it apart again: backslashes count double before a quote.
std::string quoted_argument(std::string_view word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char symbol : word) {
    if (symbol == '"') text.append(backslashes + 1, '\\');
    backslashes = symbol == '\\' ? backslashes + 1 : 0;
    text += symbol;
  }
  return text.append(backslashes, '\\') + '"';
}

struct CommandLine {
  std::string program;
  std::string text;
};

CommandLine command_line_of(const Words& words) {
  // A batch file, such as kotlinc, gets its words from cmd, which acts on most signs outside quotes.
  const bool is_batch = is_listed(extension_of(words.front()), "bat cmd");
  const char* const need_quotes = is_batch ? " \t&|<>^()=,;" : " \t\n\v\"*?";
  std::string text;
  for (const std::string& word : words) {
    if (is_batch && word.find_first_of("\"%\r\n") != std::string::npos)
      throw Error(formatted("cannot run {}: cmd would act on the %, quote or line end in {}", words.front(),
                            in_quotes(word)));
    if (!text.empty()) text += ' ';
    text +=
        word.empty() || word.find_first_of(need_quotes) != std::string::npos ? quoted_argument(word) : word;
  }
  if (!is_batch) return {words.front(), text};
  return {text_from(GetSystemDirectoryW) + R"(\cmd.exe)", formatted(R"(cmd.exe /d /v:off /s /c "{}")", text)};
}

// Sorted by name, in which case does not count.
std::wstring environment_of(const Launch& launch) {
  const auto is_before = [](const std::wstring& a, const std::wstring& b) {
    return CompareStringOrdinal(a.c_str(), -1, b.c_str(), -1, TRUE) == CSTR_LESS_THAN;
  };
  std::map<std::wstring, std::wstring, decltype(is_before)> entries;
  const auto set = [&entries](const std::wstring& entry) {
    entries[entry.substr(0, entry.find(L'=', 1))] = entry;
  };
  wchar_t* const ours = GetEnvironmentStringsW();
  for (const wchar_t* entry = ours; *entry != L'\0'; entry += std::wcslen(entry) + 1) set(entry);
  FreeEnvironmentStringsW(ours);
  for (const auto& [name, value] : launch.environment) set(widened(formatted("{}={}", name, value)));
  std::wstring block;
  for (const auto& [name, entry] : entries) block.append(entry).push_back(L'\0');
  return block;
}

}  // namespace

void refuse_start(const Launch& launch) {
  const int error = last_errno();
  throw Error(formatted("cannot run {}: {}", launch.words.front(), std::strerror(error)));
}

OwnedHandle start_program(const Launch& launch, std::array<HANDLE, 3> standard, JobObject& job) {
  const CommandLine command = command_line_of(launch.words);
  const std::wstring program = widened(command.program);
  const std::wstring folder = widened(launch.folder);
  std::wstring line = widened(command.text);
  std::wstring environment = environment_of(launch);

  for (HANDLE handle : standard) SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> room(size);
  auto* const attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
  if (InitializeProcThreadAttributeList(attributes, 1, 0, &size) == 0) refuse_start(launch);
  const std::shared_ptr<void> cleanup(attributes, DeleteProcThreadAttributeList);
  UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            static_cast<void*>(standard.data()), sizeof standard, nullptr, nullptr);
  STARTUPINFOEXW startup{};
  startup.lpAttributeList = attributes;
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = standard[0];
  startup.StartupInfo.hStdOutput = standard[1];
  startup.StartupInfo.hStdError = standard[2];

  // The program inherits this, and so opens no dialog about a crash or a missing DLL.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  // In a group of its own, it does not get the user's Ctrl-C.
  constexpr DWORD kFlags =
      CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, kFlags, environment.data(),
                     folder.empty() ? nullptr : folder.c_str(), &startup.StartupInfo, &started) == 0)
    refuse_start(launch);
  OwnedHandle process(started.hProcess);
  const OwnedHandle thread(started.hThread);
  if (!job.add(process.get())) {
    TerminateProcess(process.get(), 1);
    throw Error(formatted("cannot run {}: Windows refuses to put it in a job", launch.words.front()));
  }
  ResumeThread(thread.get());
  return process;
}

}  // namespace floodfront::practice
