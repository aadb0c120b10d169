// Subtask 3: right, but its tables are sized for 100 corners, and a checked access throws on a larger map.
// @EXPECTED_SCORE@: 30
#include <algorithm>
#include <array>

#include "coprobber.h"

namespace {

template <class T>
using Table = std::array<std::array<T, 100>, 100>;

Table<bool> street, caught, cornered;  // caught: the cop is to move; cornered: the robber is
Table<int> answer;
int n, cop;

bool try_to_corner(int c, int r) {
  for (int next = 0; next < n && c != r; ++next) {
    if (street[r][next] && next != c && !caught[c][next]) return false;
  }
  for (int from = 0; from < n; ++from) {
    if (caught[from][r] || (from != c && !street[from][c])) continue;
    caught[from][r] = true;
    answer[from][r] = c;
  }
  return cornered[c][r] = true;
}

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  n = N;
  for (int i = 0; i < n * n; ++i) street.at(i / n).at(i % n) = A[i / n][i % n];
  for (bool again = true; again;) {
    again = false;
    for (int i = 0; i < n * n; ++i) again |= !cornered[i / n][i % n] && try_to_corner(i / n, i % n);
  }
  return std::count(caught[0].begin(), caught[0].end(), true) == n ? 0 : -1;
}

int nextMove(int R) { return cop = answer[cop][R]; }
