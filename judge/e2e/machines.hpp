// The kinds of user and kernel that the sandbox must hold under, all made on this machine.
#pragma once

#include <string>

#include "judge/e2e/harness.hpp"

namespace judge::e2e {

class MachineTest : public JudgeTest {
 protected:
  // as_is, ordinary_user, no_namespaces, no_landlock, neither, few_descriptors or supervised. Call it once
  // the files are written.
  void become(const std::string& machine);
  // As judge(), on that machine.
  Finished judge_there(Words words) const;
  bool has_layer(const std::string& layer) const;

 private:
  std::string program_ = program();
};

}  // namespace judge::e2e
