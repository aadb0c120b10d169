// A small Cop and Robber contest, in C so that it compiles quickly.
#pragma once

#include <set>

#include "judge/e2e/harness.hpp"

namespace judge::e2e {

class ContestTest : public JudgeTest {
 protected:
  using Names = std::set<std::string>;

  ContestTest() {
    write("tests/edge.in", "2\n0 1\n1 0\n");
    write("tests/ring.in", "5\n0 1 0 0 1\n1 0 1 0 0\n0 1 0 1 0\n0 0 1 0 1\n1 0 0 1 0\n");
    write("tests/triangle.in", "3\n0 1 1\n1 0 1\n1 1 0\n");
    write("subs/ada/cop.c", catcher);                   // AC, 86
    write("subs/bob.c", cop("N == 5 ? -1 : 0", "-1"));  // PARTIAL, 21
    write("subs/cy.c", cop("-1", "R"));                 // WA, 0
  }

  static std::string cop(const std::string& start, const std::string& next_move) {
    return "#include <unistd.h>\n#include \"coprobber.h\"\nint start(int N, bool A[MAX_N][MAX_N]) { return " +
           start + "; }\nint nextMove(int R) { return " + next_move + "; }\n";
  }

  static Words batch_command(const Words& more = {}, const std::string& out = "out") {
    Words words = {program(), "batch", "coprobber", "subs", "--tests", "tests", "--out", out};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }

  // The results by submission.
  nlohmann::json batch(Words more = {}, const std::string& out = "out", int status = 0) const {
    more.emplace_back("--json");
    const Finished finished = execute(batch_command(more, out));
    EXPECT_EQ(finished.status, status) << finished;
    return by_submission(finished);
  }

  static nlohmann::json by_submission(const Finished& finished) {
    const nlohmann::json list = finished.json();
    nlohmann::json results = nlohmann::json::object();
    for (const auto& result : list.at("results")) {
      const std::string name = result.at("submission");
      EXPECT_FALSE(results.contains(name)) << name << " is counted twice";
      results[name] = result;
    }
    return results;
  }

  static nlohmann::json without_measurements(nlohmann::json results) {
    for (auto& result : results) {
      for (auto& test : result.at("tests")) {
        for (const char* field : {"cpu_seconds", "wall_seconds", "memory_kib"}) test.erase(field);
      }
    }
    return results;
  }

  // As "submission test". Two runs of a test never take the same microseconds of both CPU and clock.
  static Names judged_again(const nlohmann::json& before, const nlohmann::json& after) {
    Names names;
    for (const auto& [name, result] : after.items()) {
      const auto earlier = before.contains(name) ? before[name]["tests"] : nlohmann::json::array();
      for (const auto& test : result.at("tests")) {
        if (std::count(earlier.begin(), earlier.end(), test) > 0) continue;
        names.insert(name + " " + test.at("name").get<std::string>());
      }
    }
    return names;
  }

  const std::string catcher = cop("N == 5 ? -1 : 0", "R");
};

}  // namespace judge::e2e
