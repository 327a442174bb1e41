#include "cli/command.hpp"

namespace floodfront::cli {

Command clicks_command() { throw Error("this subcommand is not built yet"); }

}  // namespace floodfront::cli
