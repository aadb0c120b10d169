// A command is one file that defines `Command NAME_command()`, and is listed in dispatch.cpp.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/match/task.hpp"

namespace judge {

enum ExitStatus { exit_yes = 0, exit_no = 1, exit_bad_input = 2, exit_judge_failed = 3 };

// Every option of every command; options.cpp has their names, help and checks.
struct Arguments {
  std::vector<std::string> operands;
  std::vector<std::string> words;  // the whole command line, after the program's name
  TaskOptions task;                // --tests --seed --set --time-limit --memory-limit
  std::string out;
  std::string language;
  int jobs = 1;
  bool json = false;
  bool no_sandbox = false;
  bool force = false;
  double seconds = 10;
  bool expect = false;
  std::string shard;
  int slurm = 0;
  std::string keep;
  std::string html;
  std::string csv;
  std::string only;
  std::string format;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view operands;  // as in the usage line, such as "PROBLEM PATH..."
  std::size_t least_operands;
  std::size_t most_operands;
  std::vector<std::string_view> options;  // long names; --help and --verbose are always there
  std::vector<std::string_view> examples;
  // A wrong command or file is a kit::InputError (exit 2); any other exception is exit 3.
  std::function<ExitStatus(Arguments)> run;
};

Command run_command();
Command batch_command();
Command report_command();
Command gen_command();
Command validate_command();
Command stress_command();
Command play_command();
Command export_command();
Command doctor_command();

}  // namespace judge
