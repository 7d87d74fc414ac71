#pragma once

#include "cli/command_line.hpp"

// Each is defined in its file of subcommands/, with its options, its arguments and its work.
namespace lockhit::cli {

void declare_check(CommandLine& line);
void declare_hit(CommandLine& line);
void declare_join(CommandLine& line);
void declare_match(CommandLine& line);
void declare_path(CommandLine& line);
void declare_run(CommandLine& line);
void declare_selftest(CommandLine& line);
void declare_serve(CommandLine& line);
void declare_synctest(CommandLine& line);
void declare_verify(CommandLine& line);

} // namespace lockhit::cli
