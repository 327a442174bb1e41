#include "floodfront/runtime.hpp"

namespace floodfront {

std::string_view version() { return FLOODFRONT_VERSION; }

}  // namespace floodfront
