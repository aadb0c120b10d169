// Mistake: forgets that the cop may wait, without which the robber keeps the safe parity on a grid.
// @EXPECTED_SCORE@: 16
#include <algorithm>
#include <utility>
#include <vector>

#include "coprobber.h"

namespace {

std::vector<int> streets[MAX_N];
bool won[MAX_N][MAX_N];  // [cop][robber], with the cop to move
int bad_exits[MAX_N][MAX_N], winning_move[MAX_N][MAX_N];
std::vector<std::pair<int, int>> found;
int cop;

void robber_is_lost(int c, int r) {
  for (const int from : streets[c]) {
    if (std::exchange(won[from][r], true)) continue;
    winning_move[from][r] = c;
    found.emplace_back(from, r);
  }
}

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  for (int c = 0; c < N; ++c) {
    for (int next = 0; next < N; ++next) {
      if (A[c][next]) streets[c].push_back(next);
    }
    won[c][c] = true;
    found.emplace_back(c, c);
    robber_is_lost(c, c);
  }
  for (std::size_t done = 0; done < found.size();) {
    const int c = found[done].first;
    for (const int r : streets[found[done++].second]) {
      if (++bad_exits[c][r] == static_cast<int>(streets[r].size())) robber_is_lost(c, r);
    }
  }
  for (cop = 0; cop < N; ++cop) {
    if (std::count(won[cop], won[cop] + N, true) == N) return cop;
  }
  return -1;
}

int nextMove(int R) { return cop = winning_move[cop][R]; }
