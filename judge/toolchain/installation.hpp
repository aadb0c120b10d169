#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "judge/toolchain/language.hpp"

namespace judge {

// Where a language's tool is on this machine.
struct Installation {
  std::string tool;  // past any pyenv or rustup shim, which could not run confined
  std::string root;  // the folder above the tool's own
  std::vector<std::string> readable;
  std::string identity;  // changes with the tool and with the language's row
};

// Looks each language up once. Thread-safe.
class Installations {
 public:
  // Throws InputError, naming the package to install.
  const Installation& of(const Language& language) const;

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::variant<Installation, std::string>> found_;  // or why not
};

// A program's absolute path, looked up in PATH unless it has a slash. Empty if there is none.
std::string find_program(const std::string& name);

// The program that a "#!" line names, directly or through env. Empty if there is no such line.
// Without its folder: a script is a stranger's, so it chooses among installed programs and opens no other
// file.
std::string script_interpreter(std::string_view script);

using Placeholders = std::map<std::string, std::vector<std::string>>;

// Fills in each {name}. A word that is only a placeholder becomes any number of words.
std::vector<std::string> expand(const std::vector<std::string>& words, const Placeholders& values);

}  // namespace judge
