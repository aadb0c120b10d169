// Retrograde analysis, a round at a time, on one set of cop corners for each robber corner.
// After round k, `won` holds the situations in which the cop, to move, needs at most k moves, and
// `trapped` those in which every move of the robber leads into `won`. A round looks only at the
// 64-bit words next to those that the last one changed, so a long chase costs no more than a short one.
#include "protocols/coprobber/solver.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

namespace coprobber {
namespace {

class Analysis {
 public:
  Analysis(const Map& map, std::span<std::uint16_t> moves)
      : map_(map), size_(map.size()), moves_(moves), reach_(size_), columns_((size_ + 63) / 64) {}

  // Whether the cop wins everywhere.
  bool run() {
    for (int corner = 0; corner < size_; ++corner) {
      trap(corner, corner / 64, CornerSet::bit(corner));
      win(corner, corner / 64, CornerSet::bit(corner), 0);
    }
    for (int round = 1; move_robber(); ++round) {
      if (round == Solution::never) throw std::overflow_error("the chase is too long for the solver");
      move_cop(round);
    }
    return std::all_of(reach_.begin(), reach_.end(),
                       [all = CornerSet::first(size_)](const CornerSet& cops) { return cops == all; });
  }

 private:
  // What is known of 64 cop corners. The arrays are indexed by the robber's corner.
  struct Column {
    std::array<std::uint64_t, max_corners> won{};
    std::array<std::uint64_t, max_corners> trapped{};
    std::uint64_t changed_cops = 0;
    CornerSet robbers_to_check;
  };

  void trap(int robber, int word, std::uint64_t cops) {
    columns_[word].trapped[robber] |= cops;
    CornerSet reach = reach_[robber];
    for_each_bit(cops, word * 64, [&](int cop) { reach |= map_.neighbours(cop); });
    reach_[robber] = reach;
    reach_[robber].words[word] |= cops;  // by waiting
    newly_trapped_.insert(robber);
  }

  void win(int robber, int word, std::uint64_t cops, int round) {
    Column& column = columns_[word];
    column.won[robber] |= cops;
    column.changed_cops |= cops;
    column.robbers_to_check |= map_.neighbours(robber);
    for_each_bit(cops, robber * size_ + word * 64,
                 [&](int situation) { moves_[situation] = static_cast<std::uint16_t>(round); });
  }

  // Those of `cops` from whom the robber has no way out.
  std::uint64_t without_escape(const Column& column, int robber, std::uint64_t cops) const {
    const CornerSet& exits = map_.neighbours(robber);
    for (int w = 0; w < CornerSet::word_count; ++w) {
      for (std::uint64_t bits = exits.words[w]; bits != 0; bits &= bits - 1) {
        cops &= column.won[w * 64 + std::countr_zero(bits)];
        if (cops == 0) return 0;
      }
    }
    return cops;
  }

  bool move_robber() {
    for (int word = 0; word < std::ssize(columns_); ++word) {
      Column& column = columns_[word];
      const std::uint64_t changed = std::exchange(column.changed_cops, 0);
      std::exchange(column.robbers_to_check, {}).for_each([&](int robber) {
        const std::uint64_t cops = without_escape(column, robber, changed & ~column.trapped[robber]);
        if (cops != 0) trap(robber, word, cops);
      });
    }
    return !newly_trapped_.empty();
  }

  void move_cop(int round) {
    std::exchange(newly_trapped_, {}).for_each([&](int robber) {
      for (int word = 0; word < std::ssize(columns_); ++word) {
        const std::uint64_t cops = reach_[robber].words[word] & ~columns_[word].won[robber];
        if (cops != 0) win(robber, word, cops, round);
      }
    });
  }

  const Map& map_;
  int size_;
  std::span<std::uint16_t> moves_;
  std::vector<CornerSet> reach_;  // for each robber corner, the cops who can move to trap him
  std::vector<Column> columns_;
  CornerSet newly_trapped_;
};

}  // namespace

Solution::Solution(Map map) : map_(std::move(map)), size_(map_.size()), moves_(size_ * size_, never) {
  if (!Analysis(map_, moves_).run()) return;
  std::vector<int> longest(size_);
  for (int robber = 0; robber < size_; ++robber) {
    for (int cop = 0; cop < size_; ++cop) longest[cop] = std::max(longest[cop], moves_to_catch(cop, robber));
  }
  best_start_ = static_cast<int>(std::min_element(longest.begin(), longest.end()) - longest.begin());
  optimal_moves_ = longest[best_start_];
}

int Solution::moves_after_robber(int cop, int robber) const {
  int longest = 0;
  if (cop == robber) return longest;
  map_.neighbours(robber).for_each([&](int next) { longest = std::max(longest, moves_to_catch(cop, next)); });
  return longest;
}

int Solution::best_cop_move(int cop, int robber) const {
  if (map_.adjacent(cop, robber)) return robber;
  int best = cop;
  int shortest = moves_after_robber(cop, robber);
  map_.neighbours(cop).for_each([&](int next) {
    const int moves = moves_after_robber(next, robber);
    if (moves < shortest) best = next;
    shortest = std::min(shortest, moves);
  });
  return best;
}

}  // namespace coprobber
