#include <nanobind/stl/string.h>

#include "binding.hpp"
#include "floodfront/error.hpp"

namespace floodfront::python {
namespace {

void raise_value_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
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
  bind_growth(module);
  bind_chunks(module);
}
