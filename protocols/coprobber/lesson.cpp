#include <iomanip>
#include <sstream>

#include "protocols/coprobber/test_file.hpp"
#include "protocols/coprobber/view.hpp"

namespace coprobber {
namespace {

constexpr int nowhere = -1;

std::string corner_label(int corner, int cop, int robber) {
  const std::string number = std::to_string(corner);
  if (corner == cop) return "[C " + number + "]";
  return corner == robber ? "<R " + number + ">" : "(" + number + ")";
}

void draw_grid(std::ostream& out, const Map& map, int cop, int robber) {
  const int width = grid_width(map);
  for (int first = 0; first < map.size(); first += width) {
    std::string streets;
    std::string line = "  ";
    for (int column = 0; column < width; ++column) {
      const std::string label = corner_label(first + column, cop, robber);
      const std::size_t middle = 6 + 10 * column;
      streets.resize(middle, ' ');
      streets += '|';
      line.resize(middle - label.size() / 2, column == 0 ? ' ' : '-');
      line += label;
    }
    if (first > 0) out << streets << '\n';
    out << line << '\n';
  }
}

void draw_street_list(std::ostream& out, const Map& map, int cop, int robber) {
  for (int corner = 0; corner < map.size(); ++corner) {
    out << std::setw(9) << corner_label(corner, cop, robber) << " --";
    map.neighbours(corner).for_each([&](int next) { out << ' ' << next; });
    out << '\n';
  }
}

}  // namespace

std::string View::guide() const {
  return "You are the cop, [C] on the map. Pick a corner, and the robber, <R>, picks one. Then take turns:\n"
         "you go along a street or wait, and he must move. You win when you share a corner; he escapes\n"
         "if a situation occurs twice. The judge opens with the number of corners and the matrix of\n"
         "streets, then sends the robber's corner before each of your moves, and -1 at the end.\n";
}

std::string View::lesson(kit::Random& random) const { return to_text(Solution(Map::grid(3, 4)), random); }

std::string View::draw(const kit::Transcript& transcript) {
  const auto chase = read_chase(transcript);
  if (!chase) return "";
  const Map& map = chase->scene.solution.map();
  const std::vector<int>& corners = chase->corners;
  const bool started = corners.size() >= 2;
  const int cop = started ? corners[corners.size() - 2] : nowhere;
  std::ostringstream out;
  (map.is_grid() ? draw_grid : draw_street_list)(out, map, cop, started ? corners.back() : nowhere);
  if (started) {
    out << "Type the corner to go to (";
    map.neighbours(cop).for_each([&](int next) { out << next << ", "; });
    out << "or " << cop << " to wait).\n";
  } else {
    out << "Type the corner to start at, or -1 if the robber cannot be caught.\n";
  }
  return out.str();
}

}  // namespace coprobber
