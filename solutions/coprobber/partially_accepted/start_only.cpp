// Decides whether the robber can be caught, and does not try to catch him.
// @EXPECTED_SCORE@: 21
#include <bitset>

#include "coprobber.h"

namespace {

using Corners = std::bitset<MAX_N>;

Corners street[MAX_N];
Corners catchers[MAX_N], expanded[MAX_N];  // by the robber's corner

// Adds the cops who can step to a corner from which the robber at r has no way out.
bool improve(int N, int r) {
  Corners cornering = ~expanded[r];
  for (int next = 0; next < N; ++next) {
    if (street[r][next] && (cornering &= catchers[next]).none()) return false;
  }
  expanded[r] |= cornering;
  catchers[r] |= cornering;
  for (auto c = cornering._Find_first(); c < cornering.size(); c = cornering._Find_next(c))
    catchers[r] |= street[c];
  return true;
}

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  for (int r = 0; r < N; ++r) {
    for (int c = 0; c < N; ++c) street[r][c] = A[r][c];
    (catchers[r] = street[r]).set(r);
  }
  for (bool changed = true; changed;) {
    changed = false;
    for (int r = 0; r < N; ++r) changed |= improve(N, r);
  }
  for (int r = 0; r < N; ++r) {
    if (!catchers[r][0]) return -1;
  }
  return 0;
}

int nextMove(int /*R*/) { return -1; }
