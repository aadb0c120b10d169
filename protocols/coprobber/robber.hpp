#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocols/coprobber/solver.hpp"
#include "protocols/kit/random.hpp"

namespace coprobber {

// A robber's whole strategy, laid out as in a test file: a row for each corner of the cop.
class RobberTable {
 public:
  explicit RobberTable(int size) : size_(size), entries_(size * (size + 1)) {}

  bool operator==(const RobberTable&) const = default;
  int size() const { return size_; }
  int move(int cop, int robber) const { return row(cop)[robber]; }
  int start(int cop) const { return row(cop).back(); }
  void set_move(int cop, int robber, int next) { row(cop)[robber] = static_cast<std::uint16_t>(next); }
  void set_start(int cop, int corner) { set_move(cop, size_, corner); }

  std::span<std::uint16_t> row(int cop) { return std::span(entries_).subspan(cop * (size_ + 1), size_ + 1); }
  std::span<const std::uint16_t> row(int cop) const {
    return std::span(entries_).subspan(cop * (size_ + 1), size_ + 1);
  }

 private:
  int size_;
  std::vector<std::uint16_t> entries_;
};

// Puts off capture longest. Among equally good corners he takes the lowest, or one that `ties` draws.
RobberTable optimal_robber(const Solution& solution, kit::Random* ties = nullptr);

}  // namespace coprobber
