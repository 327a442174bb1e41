#include "io/text/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace floodfront {

std::string json_of(std::string_view text) {
  const auto opens_markup = [](char c) { return c == '<' || c == '>'; };
  const auto plain = [&](char c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\\' && !opens_markup(c);
  };
  if (std::ranges::all_of(text, plain)) return std::string(1, '"').append(text).append(1, '"');

  std::string json;
  for (const char c : nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace))
    json += opens_markup(c) ? formatted("\\u{:04x}", static_cast<int>(c)) : std::string(1, c);
  return json;
}

std::string json_of(double number) { return nlohmann::json(number).dump(); }

JsonObject& JsonObject::add_json(std::string_view key, std::string_view json) {
  members_.append(members_.empty() ? "" : ", ").append(json_of(key)).append(": ").append(json);
  return *this;
}

}  // namespace floodfront
