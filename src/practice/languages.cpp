#include "practice/languages.hpp"

#include <algorithm>

#include "io/text/words.hpp"

namespace floodfront::practice {

const Language& language_named(std::string_view name) {
  return *std::ranges::find(kLanguages, name, &Language::name);
}

const Language& language_of_source(std::string_view path) {
  const std::string extension = extension_of(path);
  for (const Language& language : kLanguages)
    if (is_listed(extension, language.extensions)) return language;
  return kOtherLanguage;
}

bool is_listed(std::string_view word, std::string_view list) {
  const std::vector<std::string_view> words = split_words(list, list.size());
  return std::ranges::find(words, word) != words.end();
}

}  // namespace floodfront::practice
