// Slips: what makes a judge fail a program, and has nothing to do with its method. Those in a source are
// only suspected here. Running the program, as it is and mended, tells which of them matter.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "practice/languages.hpp"

namespace floodfront::practice {

enum class SlipKind : std::uint8_t { kVisualStudio, kInputFile, kOutputFile, kOutputForm, kStack };

/// Replaces bytes of a source. It moves no line.
struct Edit {
  std::size_t start = 0;
  std::size_t length = 0;
  std::string text{};
};

struct Slip {
  SlipKind kind;
  std::vector<std::int64_t> lines{};
  std::string word{};  ///< such as "freopen" or "pch.h"
  std::vector<Edit> edits{};
  std::string_view definitions{};  ///< C, to be compiled before the source
};

/// What a compiler is given.
struct SourceText {
  std::string text{};
  std::string prelude{};
};

/// The headers that Visual Studio adds to a project. They may lie beside the source, but never reach a judge.
inline constexpr std::string_view kProjectHeaders = "pch.h stdafx.h";

/// Each call that may open a named file. It is mended to open the path of a standard stream instead.
[[nodiscard]] std::vector<Slip> file_slips(std::string_view source, const Language& language,
                                           std::string_view input_path, std::string_view output_path);

/// Each of Visual Studio's extras in C or C++ that the compiler's `message` complains of.
[[nodiscard]] std::vector<Slip> visual_studio_slips(std::string_view source, std::string_view message);

/// C++ refuses it, and in C it leaves the exit status to chance.
[[nodiscard]] std::optional<Slip> void_main_slip(std::string_view source);

/// The lines that print.
[[nodiscard]] std::vector<std::int64_t> printing_lines(std::string_view source, const Language& language);

/// Of edits that overlap, the last in the source is made.
[[nodiscard]] SourceText mended(std::string_view source, const std::vector<Slip>& slips);

}  // namespace floodfront::practice
