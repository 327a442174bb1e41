#include "io/rasters/value_set.hpp"

#include "base/text.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {

ValueSet parse_value_set(std::string_view text) {
  ValueSet values;
  for (const std::string_view item : list_items(text)) {
    const std::size_t dash = item.find('-', 1);
    const std::optional<std::int64_t> least = parse_whole(trimmed(item.substr(0, dash)));
    const std::optional<std::int64_t> most =
        dash == std::string_view::npos ? least : parse_whole(trimmed(item.substr(dash + 1)));
    if (!least || !most || *least > *most)
      throw Error(formatted("expected whole numbers or rising ranges, such as 0 or 1,250-255, found {}",
                            in_quotes(text)));
    values.push_back({*least, *most});
  }
  return values;
}

}  // namespace floodfront
