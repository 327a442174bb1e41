#pragma once

#include <array>

#include "practice/running/process.hpp"
#include "practice/running/system/job_windows.hpp"

namespace floodfront::practice {

/// Starts a program within `job`, with the given input, output and error and no other handle of ours. Returns
/// its process. Throws Error.
[[nodiscard]] OwnedHandle start_program(const Launch& launch, std::array<HANDLE, 3> standard, JobObject& job);

/// Throws the Error for a program that cannot be started because of the last failed call.
[[noreturn]] void refuse_start(const Launch& launch);

}  // namespace floodfront::practice
