// Source code as words, literals and punctuation: enough to find a call, in any language of the table.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "practice/languages.hpp"

namespace floodfront::practice {

struct Token {
  std::string_view text;  ///< within the source
  std::int64_t line;

  [[nodiscard]] bool is_word() const;
  [[nodiscard]] bool is_literal() const;
};

/// Without blanks and comments. The text may be UTF-8 or CP949, and need not compile.
[[nodiscard]] std::vector<Token> tokens_in(std::string_view source, const Language& language);

}  // namespace floodfront::practice
