// One record of a result, which is written as JSON or as CSV with the same keys.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "io/text/csv.hpp"
#include "io/text/json.hpp"

namespace floodfront {

class ReportRow {
 public:
  /// Text, a number or a truth value, or an optional one: null in JSON, and an empty field in CSV.
  template <class Value>
  ReportRow& add(std::string_view key, const Value& value) {
    json_.add(key, value);
    header_.append(key) += ',';
    fields_.append(field_of(value)) += ',';
    return *this;
  }

  [[nodiscard]] const JsonObject& json() const { return json_; }

  /// A line with its end. The row must have a field.
  [[nodiscard]] std::string csv(bool header = false) const {
    std::string line = header ? header_ : fields_;
    line.back() = '\n';
    return line;
  }

 private:
  template <class Value>
  static std::string field_of(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      return json_of(value);
    } else {
      return csv_field(value);
    }
  }

  template <class Value>
  static std::string field_of(const std::optional<Value>& value) {
    return value ? field_of(*value) : "";
  }

  JsonObject json_;
  std::string header_;
  std::string fields_;
};

}  // namespace floodfront
