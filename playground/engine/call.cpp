#include "playground/engine/call.hpp"

#include "io/text/words.hpp"

namespace floodfront::playground {

char* Call::reserve(const std::string& name, std::size_t size) {
  return (arguments_[name] = std::string(size, '\0')).data();
}

std::string_view Call::text(std::string_view name) const {
  const auto found = arguments_.find(name);
  return found == arguments_.end() ? std::string_view() : found->second;
}

std::int64_t Call::number(std::string_view name) const { return parse_integer(text(name)).value_or(0); }

Warn Call::warn() {
  return [this](const Error& warning) { warnings_.add(message_of(warning)); };
}

JsonObject message_of(const Error& error) {
  const Place& place = error.place();
  return JsonObject().add("text", error.what()).add("line", place.line).add("column", place.column);
}

}  // namespace floodfront::playground
