#include "practice/running/system/job_windows.hpp"

#include <psapi.h>
#include <tlhelp32.h>

#include <algorithm>
#include <array>

#include "practice/running/process.hpp"

namespace floodfront::practice {
namespace {

constexpr double kTicksInSecond = 1e7;

// JOBOBJECT_BASIC_PROCESS_ID_LIST, with room.
struct ProcessNumbers {
  DWORD assigned = 0;
  DWORD listed = 0;
  std::array<ULONG_PTR, 1024> numbers{};
};

// `get_times` is GetProcessTimes or GetThreadTimes.
double cpu_seconds_of(HANDLE handle, decltype(&GetProcessTimes) get_times) {
  FILETIME made{};
  FILETIME ended{};
  FILETIME kernel{};
  FILETIME user{};
  get_times(handle, &made, &ended, &kernel, &user);
  const auto ticks = [](FILETIME time) {
    return std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
  };
  return static_cast<double>(ticks(kernel) + ticks(user)) / kTicksInSecond;
}

bool is_wine() { return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr; }

}  // namespace

double own_cpu_seconds() { return cpu_seconds_of(GetCurrentProcess(), GetProcessTimes); }

JobObject::JobObject() : job_(CreateJobObjectW(nullptr, nullptr)) {}

bool JobObject::add(HANDLE process) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
  // The second keeps a crash from waiting for a click in a dialog.
  rules.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &rules, sizeof rules) == 0 ||
      AssignProcessToJobObject(job_.get(), process) == 0)
    return false;
  enrol(GetProcessId(process));
  return true;
}

void JobObject::enrol(DWORD number) {
  if (members_.contains(number)) return;
  OwnedHandle process(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE, FALSE, number));
  if (process) members_[number] = std::move(process);
}

void JobObject::measure() {
  ProcessNumbers living;
  QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &living, sizeof living, nullptr);
  for (std::size_t index = 0; index < std::min<std::size_t>(living.listed, living.numbers.size()); ++index)
    enrol(static_cast<DWORD>(living.numbers[index]));

  for (const auto& [number, process] : members_)
    if (PROCESS_MEMORY_COUNTERS memory{}; GetProcessMemoryInfo(process.get(), &memory, sizeof memory) != 0)
      peak_bytes_ = std::max(peak_bytes_, static_cast<std::int64_t>(memory.PeakWorkingSetSize));

  if (is_wine()) {
    if (living.listed > 0) time_threads();
    return;
  }
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
  QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &account, sizeof account,
                            nullptr);
  seconds_ =
      static_cast<double>(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart) / kTicksInSecond;
}

// Wine knows the CPU time of no job and of no other process, but only that of living threads.
void JobObject::time_threads() {
  const OwnedHandle all(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0));
  THREADENTRY32 entry{};
  entry.dwSize = sizeof entry;
  for (BOOL found = Thread32First(all.get(), &entry); found != 0; found = Thread32Next(all.get(), &entry)) {
    if (!members_.contains(entry.th32OwnerProcessID)) continue;
    const OwnedHandle thread(OpenThread(THREAD_QUERY_INFORMATION, FALSE, entry.th32ThreadID));
    double& counted = thread_seconds_[entry.th32ThreadID];
    const double more = std::max(cpu_seconds_of(thread.get(), GetThreadTimes) - counted, 0.0);
    counted += more;
    seconds_ += more;
  }
}

void JobObject::end() {
  constexpr DWORD kLongestWaitMilliseconds = 4000;
  measure();
  TerminateJobObject(job_.get(), 1);
  for (const auto& [number, process] : members_) WaitForSingleObject(process.get(), kLongestWaitMilliseconds);
}

}  // namespace floodfront::practice
