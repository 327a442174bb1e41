// Calls that open a named file, in any language: freopen("input.txt", ...), new FileInputStream(path).
#include <algorithm>
#include <optional>
#include <span>

#include "base/text.hpp"
#include "io/text/words.hpp"
#include "practice/sources/slips.hpp"
#include "practice/sources/tokens.hpp"

namespace floodfront::practice {
namespace {

using Tokens = std::span<const Token>;

constexpr std::string_view kOpeners =
    "freopen freopen_s fopen fopen_s ifstream ofstream fstream open File FileInputStream FileOutputStream "
    "FileReader FileWriter PrintStream PrintWriter Path Paths readFileSync writeFileSync appendFileSync "
    "createReadStream createWriteStream Open ReadFile Create WriteFile create read_to_string";
constexpr std::string_view kSignsOfWriting =
    "stdout setOut ofstream FileOutputStream FileWriter PrintStream PrintWriter printWriter bufferedWriter "
    "newBufferedWriter writeText write_text writeFileSync appendFileSync createWriteStream Create WriteFile "
    "create";
constexpr std::string_view kSignsOfReading =
    "stdin setIn ifstream FileInputStream FileReader Scanner readFileSync createReadStream Open ReadFile "
    "read_to_string";

// These join all their arguments to one path.
constexpr std::string_view kPathMakers = "File Path Paths";

// Bounds the work on a source that is no program, and the builds that tell which suspects matter.
constexpr std::size_t kLongestStatement = 100;
constexpr std::size_t kMostSuspects = 6;

// Whether a mode such as "w" or a name such as `stdin` means writing or reading; nothing for other tokens.
std::optional<bool> means_writing(const Token& token) {
  const std::string_view mode = token.is_literal() ? token.text.substr(1, token.text.size() - 2) : "";
  if (is_listed(mode, "w wt wb w+ w+t a at a+") || is_listed(token.text, kSignsOfWriting)) return true;
  if (is_listed(mode, "r rt rb r+") || is_listed(token.text, kSignsOfReading)) return false;
  return std::nullopt;
}

// Not so "C:/dev/input.txt".
bool names_stream(const Token& token) {
  return token.is_literal() && token.text.substr(1).starts_with("/dev/std");
}

class FileCalls {
 public:
  FileCalls(std::string_view source, const Language& language)
      : tokens_(tokens_in(source, language)), is_python_(language.runtime == Runtime::kPython) {
    for (std::size_t index = 0; index < tokens_.size(); ++index)
      if (tokens_[index].is_literal()) note_holder(index);
  }

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  [[nodiscard]] const Token& operator[](std::size_t index) const { return tokens_[index]; }

  // The argument that names a file, if a call that opens one starts here.
  [[nodiscard]] Tokens path_of(std::size_t call) const {
    if (!tokens_[call].is_word() || !is_listed(tokens_[call].text, kOpeners)) return {};
    std::size_t bracket = call + 1;
    if (text_at(bracket) == ".") ++bracket;                         // Paths.get(...)
    if (bracket < size() && tokens_[bracket].is_word()) ++bracket;  // ifstream in(...)
    if (text_at(bracket) != "(" && text_at(bracket) != "{") return {};
    Tokens path =
        is_listed(tokens_[call].text, kPathMakers) ? arguments_at(bracket + 1) : argument_at(bracket + 1);
    if (tokens_[call].text.ends_with("_s")) path = argument_at(bracket + path.size() + 2);
    // Many a program has an open(y, x) of its own.
    const auto is_name = [this](const Token& token) {
      return token.is_literal() || std::ranges::find(text_holders_, token.text) != text_holders_.end();
    };
    return std::ranges::any_of(path, is_name) && std::ranges::none_of(path, names_stream) ? path : Tokens();
  }

  // The call itself knows best, since one statement may open both files.
  [[nodiscard]] bool writes(std::size_t call, const Token& end_of_path) const {
    for (const Token& token : arguments_at(&end_of_path - tokens_.data() + 1))
      if (const std::optional<bool> writing = means_writing(token)) return *writing;
    if (const std::optional<bool> writing = means_writing(tokens_[call])) return *writing;
    if (is_python_ && tokens_[call].text == "open") return false;
    bool mentions_out = false;
    for (const Token& token : statement_around(call)) {
      const std::optional<bool> writing = means_writing(token);
      if (writing && (token.is_word() || &token > &end_of_path)) return *writing;
      const std::string name = lower_case(token.text.substr(token.text.find_last_of("/\\") + 1));
      mentions_out = mentions_out || name.find("out") != std::string::npos;
    }
    return mentions_out;
  }

  // The argument of a System.setIn that starts here, unless it opens a file by one of the usual calls.
  [[nodiscard]] Tokens other_stream_of(std::size_t call) const {
    if (tokens_[call].text != "setIn" || text_at(call + 1) != "(") return {};
    const Tokens stream = argument_at(call + 2);
    for (std::size_t index = 0; index < stream.size(); ++index)
      if (!path_of(call + 2 + index).empty()) return {};
    return stream;
  }

 private:
  [[nodiscard]] std::string_view text_at(std::size_t index) const {
    return index < size() ? tokens_[index].text : "";
  }

  [[nodiscard]] Tokens argument_at(std::size_t first) const { return up_to(", ) }", first); }
  [[nodiscard]] Tokens arguments_at(std::size_t first) const { return up_to(") }", first); }

  // Up to the next of the `ends` at the same depth; nothing if there is none.
  [[nodiscard]] Tokens up_to(std::string_view ends, std::size_t first) const {
    int depth = 0;
    for (std::size_t end = first; end < std::min(size(), first + kLongestStatement); ++end) {
      if (depth == 0 && is_listed(tokens_[end].text, ends)) return {&tokens_[first], end - first};
      if (is_listed(tokens_[end].text, "( [ {")) ++depth;
      if (is_listed(tokens_[end].text, ") ] }")) --depth;
    }
    return {};
  }

  [[nodiscard]] Tokens statement_around(std::size_t index) const {
    const auto belongs = [&](std::size_t other) {
      return tokens_[other].line == tokens_[index].line && tokens_[other].text != ";";
    };
    std::size_t first = index;
    std::size_t end = index;
    while (first > 0 && index - first < kLongestStatement && belongs(first - 1)) --first;
    while (end < size() && end - index < kLongestStatement && belongs(end)) ++end;
    return {&tokens_[first], end - first};
  }

  // For `name = "a.txt"`, `name[] = "a.txt"`, `name: &str = "a.txt"` and `#define NAME "a.txt"`.
  void note_holder(std::size_t literal) {
    if (tokens_[literal].text.size() < 5 || text_holders_.size() >= kLongestStatement) return;
    const Tokens statement = statement_around(literal);
    for (std::size_t index = 1; &statement[index - 1] != &tokens_[literal]; ++index) {
      const Token& before = statement[index - 1];
      if (before.text == "define") text_holders_.push_back(statement[index].text);
      if (before.is_word() && is_listed(statement[index].text, "= [ :")) text_holders_.push_back(before.text);
      if (statement[index].text == "=") return;
    }
  }

  std::vector<Token> tokens_;
  bool is_python_;
  std::vector<std::string_view> text_holders_;  // the variables and macros that may hold a file's name
};

}  // namespace

std::vector<Slip> file_slips(std::string_view source, const Language& language, std::string_view input_path,
                             std::string_view output_path) {
  const FileCalls calls(source, language);
  std::vector<Slip> slips;
  for (std::size_t index = 0; index < calls.size() && slips.size() < kMostSuspects; ++index) {
    const Tokens stream = calls.other_stream_of(index);
    const Tokens path = stream.empty() ? calls.path_of(index) : stream;
    if (path.empty()) continue;
    const bool writes = stream.empty() && calls.writes(index, path.back());
    const auto start = static_cast<std::size_t>(path.front().text.data() - source.data());
    const std::size_t length = path.back().text.data() + path.back().text.size() - path.front().text.data();
    const std::string_view argument = source.substr(start, length);
    if (argument.find('\n') != std::string::npos) continue;
    std::string standard = formatted("\"{}\"", writes ? output_path : input_path);
    if (!stream.empty()) standard = language.name == "kotlin" ? "System.`in`" : "System.in";
    // Go refuses a variable or an import that is no longer used.
    if (language.name == "go") standard = formatted("[]string{{{}, {}}}[0]", standard, argument);
    slips.push_back({.kind = writes ? SlipKind::kOutputFile : SlipKind::kInputFile,
                     .lines = {calls[index].line},
                     .word = std::string(calls[index].text),
                     .edits = {{start, length, standard}}});
    index = &path.back() - &calls[0];
  }
  return slips;
}

}  // namespace floodfront::practice
