// Queue-based retrograde analysis over the adjacency matrix, O(N^3). It shares no logic with the solver,
// for which it is the tests' oracle and the benchmarks' baseline.
#pragma once

#include <queue>
#include <vector>

#include "protocols/coprobber/solver.hpp"

namespace coprobber {

class Textbook {
 public:
  explicit Textbook(const Map& map)
      : size_(map.size()), matrix_(size_ * size_), plies_(2 * size_ * size_, -1), exits_(size_ * size_) {
    for (int a = 0; a < size_; ++a) {
      map.neighbours(a).for_each([&](int b) { matrix_[a * size_ + b] = 1; });
      const int degree = map.neighbours(a).size();
      for (int cop = 0; cop < size_; ++cop) exits_[cop * size_ + a] = degree;
      settle({a, a, true}, 0);
      settle({a, a, false}, 0);
    }
    for (; !queue_.empty(); queue_.pop()) step_back(queue_.front());
  }

  // As in Solution.
  int moves_to_catch(int cop, int robber) const {
    const int plies = plies_[index({cop, robber, true})];
    return plies < 0 ? Solution::never : (plies + 1) / 2;
  }

 private:
  struct Situation {
    int cop;
    int robber;
    bool cop_to_move;
  };

  int index(Situation at) const { return (at.cop * size_ + at.robber) * 2 + (at.cop_to_move ? 1 : 0); }

  void settle(Situation at, int plies) {
    if (plies_[index(at)] >= 0) return;
    plies_[index(at)] = plies;
    queue_.push(at);
  }

  void step_back(Situation at) {
    const int plies = plies_[index(at)] + 1;
    const int size = size_;
    const char* const streets = &matrix_[(at.cop_to_move ? at.robber : at.cop) * size];
    if (at.cop_to_move) {
      for (int from = 0; from < size; ++from) {
        if (streets[from] != 0 && --exits_[at.cop * size + from] == 0) settle({at.cop, from, false}, plies);
      }
    } else {
      settle({at.cop, at.robber, true}, plies);
      for (int from = 0; from < size; ++from) {
        if (streets[from] != 0) settle({from, at.robber, true}, plies);
      }
    }
  }

  int size_;
  std::vector<char> matrix_;
  std::vector<int> plies_;
  std::vector<int> exits_;  // the robber's moves that are not yet known to lose
  std::queue<Situation> queue_;
};

}  // namespace coprobber
