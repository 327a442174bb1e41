// JSON text, written in order. Results can hold millions of values, so no tree is built.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace floodfront {

/// `text` as a JSON string in plain ASCII, with U+FFFD for bytes that are not UTF-8.
[[nodiscard]] std::string json_of(std::string_view text);
[[nodiscard]] inline std::string json_of(const char* text) { return json_of(std::string_view(text)); }
[[nodiscard]] std::string json_of(double number);

template <std::integral Number>
[[nodiscard]] std::string json_of(Number number) {
  if constexpr (std::same_as<Number, bool>) {
    return number ? "true" : "false";
  } else {
    return std::to_string(number);
  }
}

template <class Value>
[[nodiscard]] std::string json_of(const std::optional<Value>& value) {
  return value ? json_of(*value) : "null";
}

/// The keys are ours, and need no escapes.
class JsonObject {
 public:
  template <class Value>
  JsonObject& add(std::string_view key, const Value& value) {
    return add_json(key, json_of(value));
  }
  JsonObject& add_json(std::string_view key, std::string_view json);
  friend std::string json_of(const JsonObject& object) { return "{" + object.members_ + "}"; }

 private:
  std::string members_;
};

class JsonArray {
 public:
  template <class Value>
  JsonArray& add(const Value& value) {
    items_ += items_.empty() ? "" : ", ";
    items_ += json_of(value);
    return *this;
  }
  friend std::string json_of(const JsonArray& array) { return "[" + array.items_ + "]"; }

 private:
  std::string items_;
};

}  // namespace floodfront
