// What `check` tells a student exists in English and in Korean, side by side where it is written.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace floodfront::practice {

enum class Locale : std::uint8_t { kEnglish, kKorean };

struct Text {
  std::string english{};
  std::string korean{};

  [[nodiscard]] const std::string& in(Locale locale) const {
    return locale == Locale::kKorean ? korean : english;
  }
  [[nodiscard]] bool empty() const { return english.empty(); }

  Text& operator+=(const Text& more) {
    english += more.english;
    korean += more.korean;
    return *this;
  }

  /// For what is the same in every language, such as a grid.
  Text& operator+=(std::string_view more) {
    english += more;
    korean += more;
    return *this;
  }
};

template <class Argument>
[[nodiscard]] const auto& translated(const Argument& argument, Locale locale) {
  if constexpr (std::same_as<Argument, Text>) {
    return argument.in(locale);
  } else {
    return argument;
  }
}

template <class... Arguments>
using Pattern = fmt::format_string<
    std::conditional_t<std::same_as<Arguments, Text>, const std::string&, const Arguments&>...>;

/// Formats both patterns. An argument that is a Text itself goes into each in that language.
template <class... Arguments>
[[nodiscard]] Text say(Pattern<Arguments...> english, Pattern<Arguments...> korean,
                       const Arguments&... arguments) {
  return {formatted(english, translated(arguments, Locale::kEnglish)...),
          formatted(korean, translated(arguments, Locale::kKorean)...)};
}

/// "2 tests" and "테스트 2개".
[[nodiscard]] inline Text count_of(std::int64_t number, std::string_view english, std::string_view korean) {
  return {counted(number, english), formatted("{} {}개", korean, with_commas(number))};
}

}  // namespace floodfront::practice
