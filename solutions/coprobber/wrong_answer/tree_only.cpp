// Subtask 1: on a tree, walk towards the robber. Gives up on any other map.
// @EXPECTED_SCORE@: 16
#include <vector>

#include "coprobber.h"

namespace {

std::vector<int> streets[MAX_N];
int cop;

bool leads_to(int corner, int from, int goal) {
  for (const int next : streets[corner]) {
    if (next != from && leads_to(next, corner, goal)) return true;
  }
  return corner == goal;
}

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  int ends = 0;
  for (int a = 0; a < N; ++a) {
    for (int b = 0; b < N; ++b) {
      if (A[a][b]) streets[a].push_back(b);
      ends += A[a][b];
    }
  }
  return ends == 2 * (N - 1) ? cop : -1;
}

int nextMove(int R) {
  for (const int next : streets[cop]) {
    if (leads_to(next, cop, R)) return cop = next;
  }
  return cop;
}
