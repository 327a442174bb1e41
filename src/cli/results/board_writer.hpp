// Puts the boards of `generate` where its options say.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "floodfront/sampling.hpp"
#include "io/output.hpp"
#include "io/text/json.hpp"

namespace floodfront::cli {

enum class WrittenAs { kPttacg, kGrid, kMbf };

class BoardWriter {
 public:
  struct Options {
    std::int64_t count = 1;             ///< the most boards that will come
    std::optional<WrittenAs> format{};  ///< by the name of `output` if empty
    std::string output{};
    bool json = false;
  };

  /// Throws Error if the format cannot hold these boards, or if the output exists.
  BoardWriter(const RandomBoards& boards, Options options);

  /// `number` is the board's place in the sequence. `optimal` is its proven minimum, if that was sought.
  void write(const Board& board, std::int64_t number, std::int64_t clicks,
             std::optional<std::int64_t> optimal);
  void finish();

  [[nodiscard]] std::int64_t written() const { return written_; }

 private:
  void write_text(std::string_view text);
  [[nodiscard]] std::string write_mbf(const Board& board, std::int64_t number) const;
  [[nodiscard]] std::string json_line(const Board& board, JsonObject object, const std::string& path) const;

  RandomBoards boards_;
  Options options_;
  WrittenAs format_;
  std::optional<Output> file_;
  std::int64_t written_ = 0;
};

}  // namespace floodfront::cli
