// Plays the programs that `check` meets on Windows. Under the name of a tool, it stands in for that tool.
// Under its own, its first argument says how to misbehave.
#include <windows.h>

#include <shellapi.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace {

using Arguments = std::vector<std::string>;

void start(const std::string& program, std::string line) {
  STARTUPINFOA startup{};
  startup.cb = sizeof startup;
  PROCESS_INFORMATION started{};
  if (CreateProcessA(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                     &started) == 0)
    std::exit(99);
}

void write(const std::string& path, std::string_view text) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  std::fwrite(text.data(), 1, text.size(), file);
  std::fclose(file);
}

std::string read(const char* path) {
  std::string text;
  if (std::FILE* file = std::fopen(path, "rb")) {
    for (int byte = 0; (byte = std::fgetc(file)) != EOF;) text += static_cast<char>(byte);
    std::fclose(file);
  }
  return text;
}

// Hands the arguments to the cross-compiler. Wine can start a Linux program, but cannot wait for one.
int compile(const std::string& name, const Arguments& arguments) {
  std::string script = "PATH=/usr/bin:/bin TMPDIR=tmp x86_64-w64-mingw32-" + name;
  for (std::string word : arguments) {
    for (char& symbol : word) symbol = symbol == '\\' ? '/' : symbol;
    script += " '" + (word.starts_with("Z:") ? word.substr(2) : word) + "'";
  }
  DeleteFileA("status");
  write("compile.sh", script + " 2>messages; echo $? >status\n");
  start(R"(Z:\bin\sh)", "sh compile.sh");
  while (!read("status").ends_with('\n')) Sleep(20);
  std::fputs(read("messages").c_str(), stderr);
  return std::stoi(read("status"));
}

// Prints the arguments in UTF-8, one on each line.
int echo() {
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  for (int index = 0; index < count; ++index) {
    std::string word(4096, '\0');
    WideCharToMultiByte(CP_UTF8, 0, words[index], -1, word.data(), 4096, nullptr, nullptr);
    std::puts(word.c_str());
  }
  return 1;
}

[[noreturn]] void loop() {
  for (volatile unsigned turns = 0;;) turns = turns + 1;
}

// Starts `floodfront expand` on a standard input that is open for overlapped reads.
int feed_overlapped() {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  SetStdHandle(STD_INPUT_HANDLE, CreateFileA("game.txt", GENERIC_READ, FILE_SHARE_READ, &inherited,
                                             OPEN_EXISTING, FILE_FLAG_OVERLAPPED, nullptr));
  start(std::getenv("FLOODFRONT_EXE"), "floodfront expand");
  return 0;
}

int misbehave(const std::string& self, const std::string& way) {
  const std::string line(999, 'x');
  if (way == "echo") return echo();
  if (way == "overlapped") return feed_overlapped();
  if (way == "stack") {
    ULONG_PTR low = 0;
    ULONG_PTR high = 0;
    GetCurrentThreadStackLimits(&low, &high);
    return std::puts(std::to_string((high - low) >> 20).c_str()), 1;
  }
  if (way == "loop") loop();
  if (way == "child-loops") start(self, "actor loop");
  if (way == "family") {
    start(self, "actor sleep");
    write(std::getenv("TEMP") + std::string("\\litter"), "");
    write("started", "");
  }
  while (way == "flood") std::puts(line.c_str());
  while (way == "flood-errors") std::fwrite(line.data(), 1, line.size(), stderr);
  if (way == "hungry") {
    constexpr std::size_t kBytes = std::size_t{150} << 20;
    std::memset(VirtualAlloc(nullptr, kBytes, MEM_COMMIT, PAGE_READWRITE), 1, kBytes);
  }
  if (way == "crash") *static_cast<volatile char*>(VirtualAlloc(nullptr, 1, MEM_COMMIT, PAGE_NOACCESS)) = 1;
  if (way == "status") return std::puts("#1 1"), 3;
  if (way != "silent") Sleep(INFINITE);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  std::string self(MAX_PATH, '\0');
  self.resize(GetModuleFileNameA(nullptr, self.data(), MAX_PATH));
  const std::size_t start = self.rfind('\\') + 1;
  const std::string name = self.substr(start, self.rfind('.') - start);
  const Arguments arguments(argv + 1, argv + argc);
  if (name == "g++" || name == "gcc") return compile(name, arguments);
  if (name == "py" && arguments.at(0) == "check_syntax.py") return std::fputs(self.c_str(), stdout), 0;
  if (name == "javac") {
    using namespace std::string_view_literals;
    CreateDirectoryA(R"(classes\pack)", nullptr);
    write(R"(classes\pack\Main.class)", "\1\0\4main\1\0\26([Ljava/lang/String;)V"sv);
    return 0;
  }
  return name.starts_with("actor") ? misbehave(self, arguments.at(0)) : echo();
}
