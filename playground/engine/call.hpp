// One call from the page: named arguments in, JSON out. playground/page/replies.js describes each reply.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "floodfront/analysis.hpp"
#include "io/input.hpp"
#include "io/text/json.hpp"

namespace floodfront::playground {

/// What messages call the text that the user typed.
inline constexpr const char* kInputName = "input";

/// The command line's time, and the memory that a phone's browser can spare.
inline constexpr SearchLimits kSearchLimits{.memory_bytes = std::int64_t{512} << 20};

class Call {
 public:
  /// Room for the bytes of an argument.
  [[nodiscard]] char* reserve(const std::string& name, std::size_t size);

  /// Empty if it was not given.
  [[nodiscard]] std::string_view text(std::string_view name) const;
  [[nodiscard]] std::int64_t number(std::string_view name) const;
  [[nodiscard]] bool flag(std::string_view name) const { return text(name) == "true"; }
  [[nodiscard]] Input input() const { return Input::of(kInputName, text("text")); }

  /// Keeps a message for the reply.
  [[nodiscard]] Warn warn();
  [[nodiscard]] const JsonArray& warnings() const { return warnings_; }

 private:
  std::map<std::string, std::string, std::less<>> arguments_;
  JsonArray warnings_;
};

[[nodiscard]] JsonObject message_of(const Error& error);

template <class List>
[[nodiscard]] JsonArray array_of(const List& values) {
  JsonArray array;
  for (const auto& value : values) array.add(value);
  return array;
}

// In games.cpp.
[[nodiscard]] JsonObject solve_expand(Call& call);
[[nodiscard]] JsonObject solve_clicks(Call& call);
[[nodiscard]] JsonObject recognise_game(Call& call);

// In lessons.cpp.
[[nodiscard]] JsonObject list_mistakes(Call& call);
[[nodiscard]] JsonObject show_mistake(Call& call);
[[nodiscard]] JsonObject give_worksheet(Call& call);
[[nodiscard]] JsonObject mark_worksheet(Call& call);

// In replays.cpp.
[[nodiscard]] JsonObject start_reviews(Call& call);
[[nodiscard]] JsonObject open_replays(Call& call);
[[nodiscard]] JsonObject review_next(Call& call);

}  // namespace floodfront::playground
