#include <algorithm>
#include <cerrno>
#include <cstring>
#include <random>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "io/input.hpp"
#include "io/system/calls_windows.hpp"
#include "io/system/files.hpp"
#include "io/system/paths.hpp"
#include "io/text/words.hpp"
#include "practice/running/system/system.hpp"

namespace floodfront::practice {
namespace {

constexpr std::string_view kProgramExtensions = "com exe bat cmd";

std::string search_path() {
  return text_from([](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(L"PATH", text, size); });
}

std::optional<std::string> program_at(const std::string& path) {
  if (is_executable(path)) return full_name(path);
  for (const std::string_view extension : pieces_of(kProgramExtensions, " "))
    if (const std::string named = formatted("{}.{}", path, extension); is_executable(named))
      return full_name(named);
  return std::nullopt;
}

// False if `image` is no Windows program.
bool set_stack_size(std::string& image, std::int64_t megabytes) {
  // The field starts at the same place in programs of 32 and 64 bits, and this much fits in both.
  constexpr std::size_t kField = offsetof(IMAGE_NT_HEADERS32, OptionalHeader.SizeOfStackReserve);
  static_assert(kField == offsetof(IMAGE_NT_HEADERS64, OptionalHeader.SizeOfStackReserve));
  const auto bytes = static_cast<DWORD>(std::min<std::int64_t>(megabytes, 4095) << 20);
  IMAGE_DOS_HEADER start{};
  if (image.size() < sizeof start) return false;
  std::memcpy(&start, image.data(), sizeof start);
  const std::size_t headers = static_cast<DWORD>(start.e_lfanew);
  if (headers + kField + sizeof bytes > image.size() || image.compare(headers, 2, "PE") != 0) return false;
  std::memcpy(&image[headers + kField], &bytes, sizeof bytes);
  return true;
}

}  // namespace

// With -static, a program cannot pick up another compiler's DLLs from PATH. `python3` and `python` are often
// stubs that only open the Microsoft Store.
const Conventions kConventions{.program_ending = ".exe",
                               .c_argument = "-static",
                               .python_launcher = "py",
                               .temporary_variables = "TEMP TMP TMPDIR",
                               .list_separator = ';',
                               .runs_from_current_folder = true,
                               .input_path = "../stdin",
                               .output_path = "../stdout"};

std::string make_temporary_folder() {
  const std::string parent = text_from([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); });
  for (std::random_device draw;;) {
    std::string folder = name_in(resolved(parent), formatted("floodfront-{:08x}", draw()));
    if (CreateDirectoryW(widened(folder).c_str(), nullptr) != 0) return folder;
    if (const int error = last_errno(); error != EEXIST)
      throw Error({.file = parent}, formatted("cannot make a temporary folder: {}", std::strerror(error)));
  }
}

// By its attributes, since the Store's programs are links that cannot be opened.
bool is_executable(const std::string& path) {
  const DWORD kind = GetFileAttributesW(widened(path).c_str());
  return is_listed(extension_of(path), kProgramExtensions) && kind != INVALID_FILE_ATTRIBUTES &&
         (kind & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

// A program's own header states the size of its stack, so a copy runs whose header says otherwise.
void arrange_stack(Launch& launch, const Workspace& workspace) {
  std::string& program = launch.words.front();
  if (launch.limits.stack_mb == 0 || extension_of(program) != "exe") return;
  const std::string_view name = last_part_of(program);
  const std::string folder = formatted("stack-{}", launch.limits.stack_mb);
  const std::string copy = name_in(folder, name);
  if (!status_of(workspace.path(copy))) {
    std::string image(Input::open(program).rest(std::size_t{1} << 30, "a program"));
    if (!set_stack_size(image, launch.limits.stack_mb)) return;
    workspace.make_folder(folder);
    workspace.write(copy, image);
  }
  // For the DLLs that lie beside the original.
  const std::string home = program.substr(0, program.size() - name.size());
  launch.environment.emplace_back("PATH", formatted("{};{}", home, search_path()));
  program = workspace.path(copy);
}

// Unlike cmd, this does not look in the current folder, where a student's files lie.
std::optional<std::string> find_program(std::string_view name) {
  if (has_separator(name)) return program_at(std::string(name));
  const std::string path = search_path();
  for (const std::string_view folder : pieces_of(path, ";\""))
    if (std::optional<std::string> program = program_at(name_in(std::string(folder), name))) return program;
  return std::nullopt;
}

}  // namespace floodfront::practice
