#include "io/text/json.hpp"

#include <nlohmann/json.hpp>

namespace floodfront {

std::string json_of(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

std::string json_of(double number) { return nlohmann::json(number).dump(); }

JsonObject& JsonObject::add_json(std::string_view key, std::string_view json) {
  members_.append(members_.empty() ? "\"" : ", \"").append(key).append("\": ").append(json);
  return *this;
}

}  // namespace floodfront
