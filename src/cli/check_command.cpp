#include "cli/command.hpp"

namespace floodfront::cli {

Command check_command() { throw Error("this subcommand is not built yet"); }

}  // namespace floodfront::cli
