#include "practice/sources/slips.hpp"

#include <algorithm>
#include <functional>

#include "practice/sources/tokens.hpp"

namespace floodfront::practice {

std::vector<std::int64_t> printing_lines(std::string_view source, const Language& language) {
  std::vector<std::int64_t> lines;
  const std::vector<Token> tokens = tokens_in(source, language);
  for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
    // Not so `cout.tie(nullptr)`.
    const bool prints =
        is_listed(tokens[index].text, language.print_calls) && is_listed(tokens[index + 1].text, "( < !");
    if (prints && (lines.empty() || lines.back() != tokens[index].line)) lines.push_back(tokens[index].line);
  }
  return lines;
}

SourceText mended(std::string_view source, const std::vector<Slip>& slips) {
  SourceText result{.text = std::string(source)};
  std::vector<Edit> edits;
  for (const Slip& slip : slips) {
    edits.insert(edits.end(), slip.edits.begin(), slip.edits.end());
    if (result.prelude.find(slip.definitions) == std::string::npos) result.prelude += slip.definitions;
  }
  std::ranges::sort(edits, std::greater(), &Edit::start);
  std::size_t untouched = source.size();
  for (const Edit& edit : edits) {
    if (edit.start + edit.length > untouched) continue;
    result.text.replace(edit.start, edit.length, edit.text);
    untouched = edit.start;
  }
  return result;
}

}  // namespace floodfront::practice
