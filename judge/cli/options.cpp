#include "judge/cli/options.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <map>
#include <sstream>

#include "judge/base/display.hpp"
#include "judge/batch/cpu_claim.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace judge {
namespace {

namespace po = boost::program_options;

struct Option {
  const char* names;  // "long" or "long,s"
  const char* value;  // its name in the help; null for a flag
  const char* help;
  std::function<void(Arguments&, const std::string&)> store;

  std::string_view name() const { return {names, std::strcspn(names, ",")}; }
};

template <class Number>
Number number_between(const std::string& text, Number low, Number high) {
  const auto number = kit::parse_number<Number>(text);
  if (number && *number >= low && *number <= high) return *number;
  throw kit::InputError(fmt::format("must be a {}number from {} to {}, not {}",
                                    std::is_integral_v<Number> ? "whole " : "", low, high, kit::quote(text)));
}

auto stored_in(std::string Arguments::*field) {
  return [field](Arguments& arguments, const std::string& text) { arguments.*field = text; };
}

auto stored_in(bool Arguments::*flag) {
  return [flag](Arguments& arguments, const std::string& /*text*/) { arguments.*flag = true; };
}

std::vector<Option> all_options() {
  using Text = const std::string&;
  return {
      {"out", "DIR", "where to write", stored_in(&Arguments::out)},
      {"tests", "PATH...", "test files, or folders of them",
       [](Arguments& to, Text text) { to.task.tests.push_back(text); }},
      {"seed", "TEXT", "generate the tests from this seed",
       [](Arguments& to, Text text) { to.task.seed = text; }},
      {"set", "KEY=VALUE", "change one of the problem's settings; may be repeated",
       [](Arguments& to, Text text) { to.task.settings.push_back(text); }},
      {"time-limit", "SECONDS", "CPU time for each run, in place of the problem's",
       [](Arguments& to, Text text) { to.task.cpu_seconds = number_between(text, 0.001, 86400.0); }},
      {"memory-limit", "MIB", "memory for each run, in place of the problem's",
       [](Arguments& to, Text text) { to.task.memory_mib = number_between(text, 1L, 1L << 20); }},
      {"lang", "NAME", "the language, in place of the one that the ending names; `judge doctor` lists them",
       stored_in(&Arguments::language)},
      {"jobs,j", "N", "how many things to run at once (default: one for each CPU)",
       [](Arguments& to, Text text) { to.jobs = number_between(text, 1, 1024); }},
      {"seconds", "S", "how long to search (default: 10)",
       [](Arguments& to, Text text) { to.seconds = number_between(text, 0.001, 1e7); }},
      {"expect", nullptr, "check each submission against its expected verdict and score",
       stored_in(&Arguments::expect)},
      {"shard", "I/N", "judge only share I of N into the common folder", stored_in(&Arguments::shard)},
      {"slurm", "N", "judge as a Slurm job array of N shards",
       [](Arguments& to, Text text) { to.slurm = number_between(text, 1, 100'000); }},
      {"keep", "WHICH",
       "whose transcripts to keep: failures (and one passing test; the default), all or none",
       stored_in(&Arguments::keep)},
      {"html", "FILE", "write a page with the scoreboard and replays", stored_in(&Arguments::html)},
      {"csv", "FILE", "write the scoreboard for a spreadsheet", stored_in(&Arguments::csv)},
      {"only", "SUBMISSION", "report on this one alone; its page holds all its replays",
       stored_in(&Arguments::only)},
      {"format", "NAME", "kattis or testlib", stored_in(&Arguments::format)},
      {"force", nullptr, "overwrite files that are in the way", stored_in(&Arguments::force)},
      {"json", nullptr, "print JSON", stored_in(&Arguments::json)},
      {"no-sandbox", nullptr, "run programs unconfined; only for code that you trust",
       stored_in(&Arguments::no_sandbox)},
      {"verbose,v", nullptr, "log each step",
       [](Arguments&, Text) { spdlog::set_level(spdlog::level::debug); }},
      {"help,h", nullptr, "print this help", [](Arguments&, Text) {}},
  };
}

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options = all_options();
  std::erase_if(options, [&](const Option& option) {
    return option.name() != "verbose" && option.name() != "help" &&
           std::ranges::count(command.options, option.name()) == 0;
  });
  return options;
}

po::options_description describe_options(const std::vector<Option>& options) {
  po::options_description description("Options", 100);
  for (const Option& option : options) {
    if (option.value == nullptr) {
      description.add_options()(option.names, option.help);
      continue;
    }
    auto* value = po::value<std::string>()->value_name(option.value);
    if (std::string_view(option.value).ends_with("...")) value->multitoken();
    description.add_options()(option.names, value, option.help);
  }
  return description;
}

std::vector<po::option> split_words(const std::vector<Option>& options,
                                    const std::vector<std::string>& words) {
  try {
    // No abbreviations: a later option could make a script's ambiguous.
    return po::command_line_parser(std::vector(words.begin() + 1, words.end()))
        .options(describe_options(options))
        .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
        .run()
        .options;
  } catch (const po::unknown_option& error) {
    std::vector<std::string> names;
    std::ranges::transform(options, std::back_inserter(names),
                           [](auto& known) { return "--" + std::string(known.name()); });
    const std::string given = error.get_option_name();
    throw kit::InputError(unknown_name("option", given.substr(0, given.find('=')), names));
  } catch (const po::error& error) {
    throw kit::InputError(error.what());
  }
}

void store_option(const Option& option, const std::vector<std::string>& values, Arguments& arguments) try {
  if (option.value == nullptr) option.store(arguments, "");
  for (const std::string& value : values) {
    // An unset shell variable must not pass for "use the default".
    if (value.empty()) throw kit::InputError("must not be empty");
    option.store(arguments, value);
  }
} catch (const kit::InputError& error) {
  throw kit::InputError(fmt::format("--{} {}", option.name(), error.what()));
}

std::string usage_line(const Command& command) {
  return fmt::format("judge {}{}{} [options]", command.name, command.operands.empty() ? "" : " ",
                     command.operands);
}

}  // namespace

std::optional<Arguments> parse_arguments(const Command& command, const std::vector<std::string>& words) {
  const std::vector<Option> options = options_of(command);
  Arguments arguments{.words = words, .jobs = available_cpus()};
  for (const po::option& given : split_words(options, words)) {
    if (given.string_key == "help") return std::nullopt;
    if (given.string_key.empty()) {
      arguments.operands.push_back(given.value.front());
    } else {
      store_option(*std::ranges::find(options, given.string_key, &Option::name), given.value, arguments);
    }
  }

  const std::size_t count = arguments.operands.size();
  if (count < command.least_operands || count > command.most_operands) {
    std::string cause =
        count < command.least_operands
            ? "too few arguments"
            : "unexpected argument " + kit::quote(arguments.operands[command.most_operands], 200);
    if (count < command.least_operands && arguments.task.tests.size() > 1)
      cause += " (--tests takes every word after it)";
    throw kit::InputError(fmt::format("{}\nusage: {}", cause, usage_line(command)));
  }
  if (!arguments.task.tests.empty() && !arguments.task.seed.empty()) {
    throw kit::InputError("--tests and --seed both choose the tests; give one of them");
  }
  return arguments;
}

std::string help_text(const Command& command) {
  std::ostringstream text;
  text << command.summary << ".\n\nUsage: " << usage_line(command) << "\n\n"
       << describe_options(options_of(command)) << "\nExamples:\n";
  for (const std::string_view example : command.examples) text << "  judge " << example << "\n";
  return text.str();
}

fs::path output_folder(const Arguments& arguments) {
  if (arguments.out.empty()) throw kit::InputError(arguments.words.front() + " needs --out DIR");
  std::error_code failure;
  fs::create_directories(arguments.out, failure);
  if (failure) throw kit::InputError(arguments.out + ": cannot make this folder: " + failure.message());
  return arguments.out;
}

}  // namespace judge
