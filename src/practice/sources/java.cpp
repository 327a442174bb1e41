#include "practice/sources/java.hpp"

#include <algorithm>
#include <filesystem>

#include "io/input.hpp"
#include "io/system/paths.hpp"
#include "practice/sources/tokens.hpp"

namespace floodfront::practice {

using namespace std::string_view_literals;

std::string hide_public_classes(std::string& source) {
  std::string name;
  std::string_view previous_word;
  bool is_public = false;
  int depth = 0;
  for (const Token& token : tokens_in(source, language_named("java"))) {
    depth += token.text == "{" ? 1 : token.text == "}" ? -1 : 0;
    if (depth > 0) is_public = false;
    if (depth > 0 || !token.is_word()) continue;
    if (is_public && previous_word == "class") name = token.text;
    if (token.text == "public") {
      is_public = true;
      std::fill_n(source.begin() + (token.text.data() - source.data()), token.text.size(), ' ');
    }
    previous_word = token.text;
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
    Input file = Input::open(name_of_path(entry.path()));
    const std::string_view bytes = file.rest(std::size_t{64} << 20, "a class file");
    if (bytes.find(kMain) == std::string::npos) continue;
    const std::string simple_name = name_of_path(entry.path().stem());
    const int rank = bytes.find(kTakesStrings) == std::string::npos       ? 4
                     : simple_name == preferred                           ? 0
                     : simple_name == "Main" || simple_name == "Solution" ? 1
                     : simple_name.find('$') == std::string::npos         ? 2
                                                                          : 3;
    std::string name = name_of_path(entry.path().lexically_relative(folder).replace_extension());
    for (const char separator : kSeparators) std::ranges::replace(name, separator, '.');
    ranked.emplace_back(rank, name);
  }
  if (ranked.empty()) return std::nullopt;
  return std::ranges::min(ranked).second;
}

}  // namespace floodfront::practice
