#include "practice/running/system/job_windows.hpp"

#include <psapi.h>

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

double cpu_seconds_of(HANDLE process) {
  FILETIME made{};
  FILETIME ended{};
  FILETIME kernel{};
  FILETIME user{};
  GetProcessTimes(process, &made, &ended, &kernel, &user);
  const auto ticks = [](FILETIME time) {
    return std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
  };
  return static_cast<double>(ticks(kernel) + ticks(user)) / kTicksInSecond;
}

}  // namespace

double own_cpu_seconds() { return cpu_seconds_of(GetCurrentProcess()); }

Job::Job() : job_(CreateJobObjectW(nullptr, nullptr)) {}

bool Job::add(HANDLE process) {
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

void Job::enrol(DWORD number) {
  if (members_.contains(number)) return;
  OwnedHandle process(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE, FALSE, number));
  if (process) members_[number].process = std::move(process);
}

void Job::measure() {
  ProcessNumbers living;
  QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &living, sizeof living, nullptr);
  for (std::size_t index = 0; index < std::min<std::size_t>(living.listed, living.numbers.size()); ++index)
    enrol(static_cast<DWORD>(living.numbers[index]));

  double seen = 0;
  for (auto& [number, member] : members_) {
    member.seconds = std::max(member.seconds, cpu_seconds_of(member.process.get()));
    seen += member.seconds;
    if (PROCESS_MEMORY_COUNTERS memory{};
        GetProcessMemoryInfo(member.process.get(), &memory, sizeof memory) != 0)
      peak_bytes_ = std::max(peak_bytes_, static_cast<std::int64_t>(memory.PeakWorkingSetSize));
  }
  // The job's own account includes the processes that came and went between two looks, but Wine keeps none.
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
  QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &account, sizeof account,
                            nullptr);
  const auto ticks = static_cast<double>(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart);
  seconds_ = std::max(seen, ticks / kTicksInSecond);
}

void Job::end() {
  constexpr DWORD kLongestWaitMilliseconds = 4000;
  measure();
  TerminateJobObject(job_.get(), 1);
  for (const auto& [number, member] : members_)
    WaitForSingleObject(member.process.get(), kLongestWaitMilliseconds);
}

}  // namespace floodfront::practice
