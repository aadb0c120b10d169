#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "protocols/coprobber/corner_set.hpp"

namespace coprobber {

// An undirected graph without loops, of at most max_corners corners.
class Map {
 public:
  explicit Map(int size) : rows_(size) {}
  // The rows must be symmetric.
  explicit Map(std::vector<CornerSet> rows) : rows_(std::move(rows)) {}
  // Numbered row by row.
  static Map grid(int rows, int columns);

  bool operator==(const Map&) const = default;
  int size() const { return static_cast<int>(rows_.size()); }
  bool adjacent(int a, int b) const { return rows_[a].contains(b); }
  const CornerSet& neighbours(int corner) const { return rows_[corner]; }
  // 0 to size() - 1.
  std::vector<int> corners() const { return CornerSet::first(size()).list(); }
  int street_count() const;

  // Returns the new corner.
  int add_corner(CornerSet neighbours = {});
  void join(int a, int b);
  // Adds the street, or removes it if it is there.
  void toggle(int a, int b);
  // The map of the listed corners alone, numbered in the list's order.
  Map select(const std::vector<int>& corners) const;

  // A corner that cannot be reached from corner 0.
  std::optional<int> unreachable_corner() const;
  bool connected() const { return !unreachable_corner(); }
  // For a connected map.
  bool is_tree() const { return street_count() == size() - 1; }
  // At least 2 x 2, and numbered row by row.
  bool is_grid() const { return grid_width().has_value(); }
  std::optional<int> grid_width() const;

  // The size and the matrix, as test files and the protocol give them.
  std::string to_text() const;

 private:
  std::vector<CornerSet> rows_;
};

}  // namespace coprobber
