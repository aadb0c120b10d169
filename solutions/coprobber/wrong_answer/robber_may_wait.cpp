// Mistake: plays the textbook game, in which the robber may wait too, and so gives up on every grid.
// It takes away corners that another one dominates, and chases the robber's shadow on what is left.
// @EXPECTED_SCORE@: 16
#include <bitset>
#include <vector>

#include "coprobber.h"

namespace {

std::bitset<MAX_N> around[MAX_N], remaining;
std::vector<int> removed;
int guard_of[MAX_N];
int cop;

bool remove_dominated(int N, int corner) {
  for (int guard = 0; guard < N; ++guard) {
    if (guard == corner || !remaining[guard] || !around[corner][guard]) continue;
    if ((around[corner] & remaining & ~around[guard]).any()) continue;
    guard_of[corner] = guard;
    remaining.reset(corner);
    removed.push_back(corner);
    return true;
  }
  return false;
}

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  for (int a = 0; a < N; ++a) {
    remaining.set(a);
    for (int b = 0; b < N; ++b) around[a][b] = a == b || A[a][b];
  }
  for (bool progress = true; progress;) {
    progress = false;
    for (int corner = 0; corner < N; ++corner) progress |= remaining[corner] && remove_dominated(N, corner);
  }
  return remaining.count() == 1 ? cop = guard_of[removed.back()] : -1;
}

int nextMove(int R) {
  while (!around[cop][R]) R = guard_of[R];
  return cop = R;
}
