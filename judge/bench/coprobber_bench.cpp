// Cop and Robber's solver beside textbook retrograde analysis, and its file reader beside a scanf loop.
//
//   coprobber_bench [--benchmark_...] [MAP_FILE...]
//
// Maps of under 400 corners are passed over. Without files, it takes the generated maps of a fixed seed.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "protocols/coprobber/problem.hpp"
#include "protocols/coprobber/pursuit.hpp"
#include "protocols/coprobber/test_file.hpp"
#include "protocols/coprobber/textbook.hpp"
#include "protocols/kit/input_error.hpp"

namespace {

using MapTexts = std::map<std::string, std::string>;

MapTexts generated_maps() {
  kit::Settings defaults;
  const auto problem = coprobber::make_problem(defaults);
  MapTexts texts;
  for (const std::string& name : problem->test_names()) {
    kit::SeededRandom random("benchmark " + name);
    texts[name] = problem->generate(name, random);
  }
  return texts;
}

MapTexts map_files(std::span<char*> paths) {
  MapTexts texts;
  for (const std::filesystem::path path : paths) {
    std::ostringstream text;
    if (!(text << std::ifstream(path).rdbuf())) throw kit::InputError("cannot read " + path.string());
    texts[path.stem()] = text.str();
  }
  return texts;
}

// What the contest's grader does, with no check at all.
std::vector<int> scanf_loop(std::string& text) {
  std::vector<int> numbers;
  numbers.reserve(text.size() / 2);
  FILE* const file = fmemopen(text.data(), text.size(), "r");
  for (int number = 0; std::fscanf(file, "%d", &number) == 1;) numbers.push_back(number);
  std::fclose(file);
  return numbers;
}

template <class Work>
void add_benchmark(const std::string& name, Work work) {
  benchmark::RegisterBenchmark(name.c_str(), [work](benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(work());
  })->MinTime(0.05);
}

// Keeps each benchmark's best CPU time, to print the pairs side by side.
class RatioReporter final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const double time = run.cpu_accumulated_time * 1000 / static_cast<double>(run.iterations);
      double& best = milliseconds_.try_emplace(run.run_name.function_name, time).first->second;
      best = std::min(best, time);
    }
  }

  void print(const MapTexts& texts, const std::string& baseline, const std::string& ours) const {
    std::printf("\n%-24s %12s %12s %8s\n", "CPU ms", baseline.c_str(), ours.c_str(), "ratio");
    const auto print_row = [](const std::string& name, double slow, double fast) {
      std::printf("%-24s %12.3f %12.3f %8.1f\n", name.c_str(), slow, fast, slow / fast);
    };
    double slow_sum = 0;
    double fast_sum = 0;
    for (const auto& entry : texts) {
      const auto slow = milliseconds_.find(baseline + "/" + entry.first);
      const auto fast = milliseconds_.find(ours + "/" + entry.first);
      if (slow == milliseconds_.end() || fast == milliseconds_.end()) continue;
      print_row(entry.first, slow->second, fast->second);
      slow_sum += slow->second;
      fast_sum += fast->second;
    }
    if (fast_sum > 0) print_row("sum", slow_sum, fast_sum);
  }

 private:
  std::map<std::string, double> milliseconds_;
};

}  // namespace

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  MapTexts texts = argc > 1 ? map_files({argv + 1, argv + argc}) : generated_maps();
  for (auto& entry : texts) {
    std::string& text = entry.second;
    const coprobber::Map map = coprobber::parse_test_file(text).map;
    if (map.size() < 400) continue;
    add_benchmark("textbook/" + entry.first, [map] { return coprobber::Textbook(map); });
    add_benchmark("solver/" + entry.first, [map] { return coprobber::Solution(map); });
    add_benchmark("scanf/" + entry.first, [&text] { return scanf_loop(text); });
    add_benchmark("parse/" + entry.first, [&text] { return coprobber::parse_test_file(text); });
    add_benchmark("parse+solve/" + entry.first, [&text] { return coprobber::Pursuit(text); });
  }
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.print(texts, "textbook", "solver");
  reporter.print(texts, "scanf", "parse");
  reporter.print(texts, "scanf", "parse+solve");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
