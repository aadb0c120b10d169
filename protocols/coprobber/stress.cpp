#include "protocols/coprobber/stress.hpp"

#include <algorithm>

#include "protocols/coprobber/test_file.hpp"

namespace coprobber {
namespace {

// A smaller map, and which of the test's corners it has.
struct Reduction {
  Map map;
  std::vector<int> corners;
};

// Ends up with the connected ones of a bounded number of proposals.
class Reductions {
 public:
  Reductions(const Map& map, kit::Random& random) : map_(map), most_(std::max(8, 2000 / map.size())) {
    if (const auto width = map.grid_width()) {
      crop_grid(*width);
    } else {
      drop_corners(random);
      drop_streets(random);
    }
  }

  const std::vector<Reduction>& found() const { return found_; }

 private:
  void propose(Map map, const std::vector<int>& corners) {
    if (map.size() >= 2 && map.connected()) found_.push_back({std::move(map), corners});
  }

  template <class Predicate>
  void drop_if(Predicate dropped) {
    std::vector<int> corners = map_.corners();
    std::erase_if(corners, dropped);
    propose(map_.select(corners), corners);
  }

  void crop_grid(int width) {
    const int height = map_.size() / width;
    for (int cut = (height - 1) / 2; cut > 0; cut /= 2)
      drop_if([&](int corner) { return corner / width < cut; });
    for (int cut = (width - 1) / 2; cut > 0; cut /= 2)
      drop_if([&](int corner) { return corner % width < cut; });
  }

  void drop_corners(kit::Random& random) {
    // Keeping the corners that a search reaches first keeps the map connected.
    for (int cut = map_.size() / 2; cut > 1; cut /= 2) {
      std::vector<int> queue = {random.between(0, map_.size() - 1)};
      CornerSet kept = CornerSet::only(queue[0]);
      for (std::size_t i = 0; i < queue.size(); ++i) {
        (map_.neighbours(queue[i]) - kept).for_each([&](int next) {
          if (std::ssize(queue) == map_.size() - cut) return;
          queue.push_back(next);
          kept.insert(next);
        });
      }
      drop_if([&](int corner) { return !kept.contains(corner); });
    }
    std::vector<int> order = map_.corners();
    random.shuffle(order);
    for (const int dropped : order) {
      if (found_.size() < most_) drop_if([&](int corner) { return corner == dropped; });
    }
  }

  void drop_streets(kit::Random& random) {
    std::vector<std::pair<int, int>> streets;
    for (const int a : map_.corners()) {
      (map_.neighbours(a) & CornerSet::first(a)).for_each([&](int b) { streets.emplace_back(a, b); });
    }
    random.shuffle(streets);
    streets.resize(std::min(streets.size(), most_));
    for (const auto& [a, b] : streets) {
      Map map = map_;
      map.toggle(a, b);
      propose(std::move(map), map_.corners());
    }
  }

  const Map& map_;
  std::size_t most_;  // of each kind: every one becomes a file in memory
  std::vector<Reduction> found_;
};

// Makes `table` play as `old` wherever the reduction still allows it.
void imitate(RobberTable& table, const RobberTable& old, const Reduction& reduction) {
  const std::vector<int>& kept = reduction.corners;
  std::vector<int> renamed(old.size(), -1);
  for (int corner = 0; corner < table.size(); ++corner) renamed[kept[corner]] = corner;
  for (int cop = 0; cop < table.size(); ++cop) {
    if (const int start = renamed[old.start(kept[cop])]; start >= 0) table.set_start(cop, start);
    for (int robber = 0; robber < table.size(); ++robber) {
      const int next = renamed[old.move(kept[cop], kept[robber])];
      if (robber != cop && next >= 0 && reduction.map.adjacent(robber, next))
        table.set_move(cop, robber, next);
    }
  }
}

}  // namespace

std::string with_varied_robber(const Map& map, kit::Random& random) {
  const Solution solution(map);
  if (!solution.cop_wins() || random.below(4) == 0) return to_text(solution, random);
  RobberTable table = optimal_robber(solution, &random);
  const int stray_percent = random.pick<int>({0, 20, 100});
  for (const int corner : map.corners()) {
    table.set_start(corner, (corner + random.between(1, map.size() - 1)) % map.size());
    const std::vector<int> exits = map.neighbours(corner).list();
    for (int cop = 0; cop < map.size(); ++cop) {
      if (cop != corner && random.between(1, 100) <= stray_percent)
        table.set_move(cop, corner, random.pick(exits));
    }
  }
  return to_text(map, table);
}

std::vector<std::string> simpler_tests(const Pursuit& test, kit::Random& random) {
  std::vector<std::string> texts;
  const Reductions reductions(test.map(), random);
  for (const Reduction& reduction : reductions.found()) {
    const Solution solution(reduction.map);
    if (solution.cop_wins() && test.cop_wins()) {
      RobberTable table = optimal_robber(solution);
      imitate(table, test.robber(), reduction);
      texts.push_back(to_text(reduction.map, table));
    } else {
      texts.push_back(to_text(solution, random));
    }
  }
  if (test.cop_wins()) {
    const RobberTable plain = optimal_robber(Solution(test.map()));
    if (plain != test.robber()) texts.push_back(to_text(test.map(), plain));
  }
  return texts;
}

}  // namespace coprobber
