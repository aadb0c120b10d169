// Retrograde analysis, a round at a time, on one set of cop corners for each robber corner.
// After round k, `won` holds the situations in which the cop, to move, needs at most k moves, and
// `trapped` those in which every move of the robber leads into `won`. A round looks only at the
// 64-bit words next to those that the last one changed, so a long chase costs little more than a
// short one. Robbers with many exits would make that slow, and are checked one cop corner at a time.
#include "protocols/coprobber/solver.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

namespace coprobber {
namespace {

class Analysis {
 public:
  Analysis(const Map& map, std::span<std::uint16_t> moves)
      : map_(map),
        size_(map.size()),
        moves_(moves),
        steps_(size_),
        reach_(size_),
        columns_((size_ + 63) / 64) {
    for (int corner = 0; corner < size_; ++corner) {
      steps_[corner] = map.neighbours(corner);
      steps_[corner].insert(corner);
      if (map.neighbours(corner).size() > hub_degree) {
        hubs_.insert(corner);
      } else {
        map.neighbours(corner).for_each(
            [&](int next) { exits_.push_back(static_cast<std::uint16_t>(next)); });
      }
      first_exit_[corner + 1] = static_cast<int>(exits_.size());
    }
    if (!hubs_.empty()) cops_.assign(size_, {.free_hubs = hubs_});
  }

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
  // A corner with more streets is a hub.
  static constexpr int hub_degree = 32;

  // What is known of 64 cop corners. The arrays are indexed by the robber's corner.
  struct Column {
    std::array<std::uint64_t, max_corners> won{};
    std::array<std::uint64_t, max_corners> trapped{};
    std::uint64_t changed_cops = 0;
    CornerSet robbers_to_check;
  };

  // The same for one cop corner, kept only on a map with hubs.
  struct Cop {
    CornerSet won;
    CornerSet free_hubs;  // not trapped
  };

  void trap(int robber, int word, std::uint64_t cops) {
    columns_[word].trapped[robber] |= cops;
    CornerSet& reach = reach_[robber];
    for_each_bit(cops, word * 64, [&](int cop) { reach |= steps_[cop]; });
    newly_trapped_.insert(robber);
  }

  void win(int robber, int word, std::uint64_t cops, int round) {
    Column& column = columns_[word];
    column.won[robber] |= cops;
    column.changed_cops |= cops;
    column.robbers_to_check |= map_.neighbours(robber);
    for_each_bit(cops, word * 64, [&](int cop) {
      moves_[robber * size_ + cop] = static_cast<std::uint16_t>(round);
      if (!cops_.empty()) cops_[cop].won.insert(robber);
    });
  }

  // Tries one robber with few exits against 64 cops at once.
  void check_robber(int robber, int word, std::uint64_t cops) {
    const Column& column = columns_[word];
    cops &= ~column.trapped[robber];
    for (int i = first_exit_[robber]; i < first_exit_[robber + 1] && cops != 0; ++i)
      cops &= column.won[exits_[i]];
    if (cops != 0) trap(robber, word, cops);
  }

  // Tries one cop against the robbers at `hubs`. An exit that saves one of them saves all beside it.
  void check_hubs(int cop, CornerSet hubs) {
    Cop& known = cops_[cop];
    hubs = hubs & known.free_hubs;
    for (int w = 0; w < CornerSet::word_count; ++w) {
      for (std::uint64_t left = hubs.words[w]; left != 0;) {
        const int robber = w * 64 + std::countr_zero(left);
        left &= left - 1;
        if (const int exit = map_.neighbours(robber).lowest_outside(known.won); exit >= 0) {
          hubs = hubs - map_.neighbours(exit);
          left &= ~map_.neighbours(exit).words[w];
        } else {
          known.free_hubs.flip(robber);
          trap(robber, cop / 64, CornerSet::bit(cop));
        }
      }
    }
  }

  bool move_robber() {
    for (int word = 0; word < std::ssize(columns_); ++word) {
      const std::uint64_t cops = std::exchange(columns_[word].changed_cops, 0);
      if (cops == 0) continue;
      const CornerSet robbers = std::exchange(columns_[word].robbers_to_check, {});
      (robbers - hubs_).for_each([&](int robber) { check_robber(robber, word, cops); });
      if (const CornerSet hubs = robbers & hubs_; !hubs.empty()) {
        for_each_bit(cops, word * 64, [&](int cop) { check_hubs(cop, hubs); });
      }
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
  CornerSet hubs_;
  std::vector<std::uint16_t> exits_;  // of each corner in turn, but for the hubs
  std::array<int, max_corners + 1> first_exit_{};
  std::vector<CornerSet> steps_;  // where the cop can be after a move: he may wait
  std::vector<CornerSet> reach_;  // for each robber corner, the cops who can move to trap him
  std::vector<Column> columns_;
  std::vector<Cop> cops_;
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
