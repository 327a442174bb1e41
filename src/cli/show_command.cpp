#include "cli/command.hpp"

namespace floodfront::cli {

Command show_command() { throw Error("this subcommand is not built yet"); }

}  // namespace floodfront::cli
