#include "practice/running/java.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "base/text.hpp"
#include "io/input.hpp"

namespace floodfront::practice {
namespace {

using namespace std::string_view_literals;

// The second byte of a CP949 character is a letter or past ASCII, so it is never taken for punctuation.
bool is_word_byte(unsigned char byte) {
  return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_' || byte == '$';
}

// The length of the comment, literal, word or single character that starts `text`.
std::size_t token_length(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  for (const std::string_view quote : {R"(""")"sv, R"(")"sv, "'"sv}) {
    if (!text.starts_with(quote)) continue;
    std::size_t end = quote.size();
    while (end < text.size() && !text.substr(end).starts_with(quote)) end += text[end] == '\\' ? 2 : 1;
    return std::min(end + quote.size(), text.size());
  }
  return std::max<std::size_t>(std::ranges::find_if_not(text, is_word_byte) - text.begin(), 1);
}

}  // namespace

std::string hide_public_classes(std::string& source) {
  std::string name;
  std::string_view previous_word;
  bool is_public = false;
  int depth = 0;
  for (std::size_t start = 0, length = 0; start < source.size(); start += length) {
    length = token_length(std::string_view(source).substr(start));
    const std::string_view token(source.data() + start, length);
    depth += token == "{" ? 1 : token == "}" ? -1 : 0;
    if (depth > 0) is_public = false;
    if (depth > 0 || !is_word_byte(token.front())) continue;
    if (is_public && previous_word == "class") name = token;
    if (token == "public") {
      is_public = true;
      std::fill_n(source.data() + start, length, ' ');
    }
    previous_word = token;
  }
  return name;
}

std::optional<std::string> find_main_class(const std::string& folder, const std::string& preferred) {
  // Entries of a class file's constant pool: a tag, a length and the text.
  constexpr std::string_view kMain = "\1\0\4main"sv;
  constexpr std::string_view kTakesStrings = "\1\0\26([Ljava/lang/String;)V"sv;
  std::vector<std::pair<int, std::string>> ranked;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    Input file = Input::open(entry.path());
    const std::string_view bytes = file.rest(std::size_t{64} << 20, "a class file");
    if (bytes.find(kMain) == std::string::npos) continue;
    const std::string simple_name = entry.path().stem();
    const int rank = bytes.find(kTakesStrings) == std::string::npos       ? 4
                     : simple_name == preferred                           ? 0
                     : simple_name == "Main" || simple_name == "Solution" ? 1
                     : simple_name.find('$') == std::string::npos         ? 2
                                                                          : 3;
    std::string name = entry.path().lexically_relative(folder).replace_extension();
    std::ranges::replace(name, '/', '.');
    ranked.emplace_back(rank, name);
  }
  if (ranked.empty()) return std::nullopt;
  return std::ranges::min(ranked).second;
}

Words jvm_options(const Limits& limits) {
  constexpr std::int64_t kLargestStackMb = 1024;  // that a JVM accepts
  return {formatted("-Xmx{}m", limits.memory_mb),
          formatted("-Xss{}m", std::min(limits.stack_mb, kLargestStackMb)), "-XX:-UsePerfData",
          "-DONLINE_JUDGE=true"};
}

Limits jvm_process_limits(const Limits& limits) {
  // Garbage may fill the whole heap, and the JVM's own code and tables come on top of it.
  constexpr std::int64_t kOverheadMb = 192;
  return {.seconds = limits.seconds, .memory_mb = limits.memory_mb + kOverheadMb};
}

}  // namespace floodfront::practice
