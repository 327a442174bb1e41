// Java sources as students save them: in any package, with a class of any name.
#pragma once

#include <optional>
#include <string>

namespace floodfront::practice {

/// Blanks out `public` on the top-level classes, since only a public class must have its file's name, and
/// returns the name of the last one. Lines and columns stay where they are. The text may be UTF-8 or CP949.
std::string hide_public_classes(std::string& source);

/// The full name of the compiled class under `folder` that has a main method. Among several, `preferred`
/// comes first, then the names that the judges ask for.
[[nodiscard]] std::optional<std::string> find_main_class(const std::string& folder,
                                                         const std::string& preferred);

}  // namespace floodfront::practice
