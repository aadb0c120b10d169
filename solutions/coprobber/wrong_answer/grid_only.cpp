// Subtask 2: on a grid, wait once to get the right parity, then close the larger gap. Gives up on any other
// map.
// @EXPECTED_SCORE@: 14
#include <cstdlib>

#include "coprobber.h"

namespace {

int width, cop;

int rows_apart(int a, int b) { return std::abs(a / width - b / width); }
int columns_apart(int a, int b) { return std::abs(a % width - b % width); }

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  for (width = 2; width < N && !A[0][width];) ++width;
  if (width == N || N % width != 0) return -1;
  for (int a = 0; a < N; ++a) {
    for (int b = 0; b < N; ++b) {
      if (A[a][b] != (rows_apart(a, b) + columns_apart(a, b) == 1)) return -1;
    }
  }
  return cop;
}

int nextMove(int R) {
  const int rows = rows_apart(cop, R);
  const int columns = columns_apart(cop, R);
  if ((rows + columns) % 2 == 0) return cop;
  if (rows > columns) return cop += R > cop ? width : -width;
  return cop += R % width > cop % width ? 1 : -1;
}
