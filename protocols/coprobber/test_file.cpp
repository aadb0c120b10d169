#include "protocols/coprobber/test_file.hpp"

#include <algorithm>
#include <cstring>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/test_reader.hpp"

namespace coprobber {
namespace {

using std::to_string;

Map read_map(kit::TestReader& reader) {
  const int size = reader.integer("the number of corners", 2, max_corners);
  std::vector<CornerSet> rows(size);
  std::vector<long> lines;
  for (int a = 0; a < size; ++a) {
    for (int b = 0; b < size; b += 64) {
      rows[a].words[b / 64] = reader.bits("an entry of the matrix", std::min(64, size - b));
    }
    lines.push_back(reader.line());
    if (rows[a].contains(a)) reader.fail("corner " + to_string(a) + " has a street to itself");
  }
  for (int a = 0; a < size; ++a) {
    rows[a].for_each([&](int b) {
      if (rows[b].contains(a)) return;
      throw kit::InputError(lines[a], "the matrix is not symmetric: corner " + to_string(a) +
                                          " has a street to " + to_string(b) + ", but line " +
                                          to_string(lines[b]) + " has none back");
    });
  }
  Map map(std::move(rows));
  if (const auto corner = map.unreachable_corner()) {
    throw kit::InputError(lines[*corner], "the map is not connected: corner " + to_string(*corner) +
                                              " cannot be reached from corner 0");
  }
  return map;
}

// Reads the entries [first, last) of a row.
void read_moves(kit::TestReader& reader, TestFile& file, int cop, int first, int last) {
  const auto row = file.robber->row(cop);
  reader.integers("a move in the robber's table", 0, file.map.size() - 1, row.subspan(first, last - first));
  for (int robber = first; robber < last; ++robber) {
    const int next = row[robber];
    if (file.map.adjacent(robber, next)) continue;
    reader.fail("with the cop at " + to_string(cop) + ", the robber " +
                (next == robber ? "stays at " + to_string(robber) + ", but he must move"
                                : "goes from " + to_string(robber) + " to " + to_string(next) +
                                      ", but no street joins them"));
  }
}

void read_table(kit::TestReader& reader, TestFile& file) {
  const int size = file.map.size();
  file.robber.emplace(size);
  for (int cop = 0; cop < size; ++cop) {
    read_moves(reader, file, cop, 0, cop);
    reader.integer("the unused entry of the robber's table", -1, max_corners);
    read_moves(reader, file, cop, cop + 1, size);
    file.robber->set_start(cop, reader.integer("the robber's start", 0, size - 1));
    file.table_lines.push_back(reader.line());
  }
}

}  // namespace

TestFile parse_test_file(std::string_view text) {
  kit::TestReader reader(text);
  TestFile file{read_map(reader)};
  if (reader.at_end()) return file;
  file.cop_wins = reader.integer("the flag after the matrix", 0, 1) == 1;
  file.flag_line = reader.line();
  if (*file.cop_wins && !reader.at_end()) read_table(reader, file);
  reader.expect_end(*file.cop_wins ? "the robber's table" : "the flag 0, which takes no robber's table");
  return file;
}

std::string to_text(const Map& map, const RobberTable& robber) {
  std::string text = map.to_text() + "1\n";
  std::size_t end = text.size();
  text.resize(end + 4 * map.size() * (map.size() + 1));
  // Each number is spelled once, and copied with its space in one move.
  std::vector<std::string> spelled(map.size());
  for (int corner = 0; corner < map.size(); ++corner) spelled[corner] = to_string(corner) + "   ";
  char* const out = text.data();
  for (int cop = 0; cop < map.size(); ++cop) {
    for (const int corner : robber.row(cop)) {
      std::memcpy(out + end, spelled[corner].data(), 4);
      end += spelled[corner].size() - 2;
    }
    out[end - 1] = '\n';
  }
  text.resize(end);
  return text;
}

std::string to_text(const Solution& solution, kit::Random& ties) {
  if (!solution.cop_wins()) return solution.map().to_text() + "0\n";
  return to_text(solution.map(), optimal_robber(solution, &ties));
}

}  // namespace coprobber
