#include "cli/command.hpp"

namespace floodfront::cli {

Command sample_command() { throw Error("this subcommand is not built yet"); }

}  // namespace floodfront::cli
