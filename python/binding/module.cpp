#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "binding.hpp"
#include "floodfront/error.hpp"
#include "floodfront/files.hpp"
#include "io/boards/read_boards.hpp"
#include "io/rasters/raster.hpp"

namespace floodfront::python {
namespace {

nb::object unpack_grid(const BitGrid& grid) {
  return unpack_grids({&grid, 1}, grid.width(), grid.height())[0];
}

std::string text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

// Gathers warnings without the GIL, for Python to issue afterwards.
struct Warnings {
  std::vector<std::string> messages{};

  [[nodiscard]] OnWarning sink() {
    return [this](const Error& warning) { messages.emplace_back(warning.what()); };
  }
};

nb::tuple read_boards(const nb::bytes& source, bool is_path) {
  const std::string text = text_of(source);
  Warnings warnings;
  nb::list boards;
  for (const Board& board : without_gil([&] {
         return is_path ? load_boards(text, warnings.sink()) : parse_boards(text, warnings.sink());
       }))
    boards.append(unpack_grid(board.mines));
  return nb::make_tuple(boards, warnings.messages);
}

nb::tuple read_map(const nb::bytes& path, const std::string& free) {
  Warnings warnings;
  const BitGrid ground =
      without_gil([&, name = text_of(path)] { return load_map(name, free, warnings.sink()); });
  return nb::make_tuple(unpack_grid(ground), warnings.messages);
}

void bind_files(nb::module_& module) {
  module.def("read_boards", read_boards);
  module.def("is_board_link", [](const nb::bytes& text) { return is_board_link(text_of(text)); });
  module.def("read_map", read_map);
}

void raise_value_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const NotAMask& error) {
    PyErr_Format(PyExc_ValueError, R"(%s with the argument free, as in free=0 or free="250-255")",
                 error.what());
  } catch (const Error& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
  }
}

}  // namespace
}  // namespace floodfront::python

NB_MODULE(_core, module) {
  using namespace floodfront::python;
  nb::register_exception_translator(raise_value_error);
  module.attr("version") = std::string(floodfront::version());
  module.attr("MAX_THREADS") = floodfront::kMaxThreads;
  bind_grids(module);
  bind_files(module);
  bind_minesweeper(module);
  bind_expansion(module);
  bind_chunks(module);
}
