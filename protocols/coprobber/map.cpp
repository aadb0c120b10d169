#include "protocols/coprobber/map.hpp"

#include <cstring>

namespace coprobber {
namespace {

// Eight entries of a matrix row, for each value of their byte.
constexpr auto spelled_bytes = [] {
  std::array<std::array<char, 16>, 256> spelled{};
  for (int byte = 0; byte < 256; ++byte) {
    for (int i = 0; i < 16; ++i) spelled[byte][i] = i % 2 == 1 ? ' ' : "01"[(byte >> (i / 2)) & 1];
  }
  return spelled;
}();

}  // namespace

Map Map::grid(int rows, int columns) {
  Map map(rows * columns);
  for (int corner = 0; corner < map.size(); ++corner) {
    if (corner % columns > 0) map.join(corner, corner - 1);
    if (corner >= columns) map.join(corner, corner - columns);
  }
  return map;
}

int Map::street_count() const {
  int ends = 0;
  for (const CornerSet& row : rows_) ends += row.size();
  return ends / 2;
}

int Map::add_corner(CornerSet neighbours) {
  neighbours.for_each([&](int next) { rows_[next].insert(size()); });
  rows_.push_back(neighbours);
  return size() - 1;
}

void Map::join(int a, int b) {
  rows_[a].insert(b);
  rows_[b].insert(a);
}

void Map::toggle(int a, int b) {
  rows_[a].flip(b);
  rows_[b].flip(a);
}

Map Map::select(const std::vector<int>& corners) const {
  Map selected(static_cast<int>(corners.size()));
  std::vector<int> renamed(size(), -1);
  for (int i = 0; i < selected.size(); ++i) renamed[corners[i]] = i;
  for (int i = 0; i < selected.size(); ++i) {
    rows_[corners[i]].for_each([&](int next) {
      if (renamed[next] >= 0) selected.rows_[i].insert(renamed[next]);
    });
  }
  return selected;
}

std::optional<int> Map::unreachable_corner() const {
  CornerSet reached = CornerSet::first(1);
  for (CornerSet frontier = reached; !frontier.empty(); reached |= frontier) {
    CornerSet next;
    frontier.for_each([&](int corner) { next |= rows_[corner]; });
    frontier = next - reached;
  }
  for (int corner = 0; corner < size(); ++corner) {
    if (!reached.contains(corner)) return corner;
  }
  return std::nullopt;
}

std::optional<int> Map::grid_width() const {
  // Corner 0 has one neighbour to its right, and one below that gives the width away.
  const std::vector<int> next = rows_[0].list();
  if (next.size() != 2 || *this != grid(size() / next[1], next[1])) return std::nullopt;
  return next[1];
}

std::string Map::to_text() const {
  std::string text = std::to_string(size()) + "\n";
  std::array<char, CornerSet::word_count * 128> line{};
  text.reserve(text.size() + rows_.size() * rows_.size() * 2);
  for (const CornerSet& row : rows_) {
    for (int corner = 0; corner < size(); corner += 8) {
      const auto& spelled = spelled_bytes[(row.words[corner / 64] >> (corner % 64)) & 255];
      std::memcpy(&line[corner * 2], spelled.data(), spelled.size());
    }
    text.append(line.data(), rows_.size() * 2).back() = '\n';
  }
  return text;
}

}  // namespace coprobber
