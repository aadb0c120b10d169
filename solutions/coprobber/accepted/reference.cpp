// Works back from the catches, a round at a time, on one bitset of cop corners for each robber corner.
// Each situation is expanded once, for O(N^3 / 64) in all, plus the intersections that a change calls for.
// @EXPECTED_SCORE@: 100
#include <bitset>
#include <vector>

#include "coprobber.h"

namespace {

using Corners = std::bitset<MAX_N>;

int n, cop;
Corners within_reach[MAX_N];  // a corner and its neighbours
std::vector<int> exits[MAX_N];
// Indexed by the robber's corner: the cops who win with the cop to move, and with the robber to move.
Corners won[MAX_N], trapped[MAX_N];
// [robber][cop], with the robber to move: the round that found him trapped. Each move of the cop lowers it.
int trapped_in[MAX_N][MAX_N];

// Finds the newly trapped robbers beside `changed`, and returns the robber corners whose `won` grew.
Corners play_round(int round, const Corners& changed) {
  std::vector<Corners> fresh(n);
  for (int r = 0; r < n; ++r) {
    if ((within_reach[r] & changed).none()) continue;
    fresh[r] = ~trapped[r];
    for (const int next : exits[r]) {
      if ((fresh[r] &= won[next]).none()) break;
    }
    if (round == 1) fresh[r].set(r);
  }
  Corners grown;
  for (int r = 0; r < n; ++r) {
    const Corners before = won[r];
    trapped[r] |= fresh[r];
    for (auto c = fresh[r]._Find_first(); c < fresh[r].size(); c = fresh[r]._Find_next(c)) {
      trapped_in[r][c] = round;
      won[r] |= within_reach[c];
    }
    grown[r] = won[r] != before;
  }
  return grown;
}

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  n = N;
  Corners changed;
  for (int a = 0; a < n; ++a) {
    for (int b = 0; b < n; ++b) {
      if (A[a][b]) exits[a].push_back(b);
      within_reach[a][b] = A[a][b] || a == b;
    }
    won[a].set(a);
    changed.set(a);
  }
  for (int round = 1; changed.any(); ++round) {
    changed = play_round(round, changed);
    Corners starts = won[0];
    for (int r = 1; r < n; ++r) starts &= won[r];
    if (starts.any()) return cop = static_cast<int>(starts._Find_first());
  }
  return -1;
}

int nextMove(int R) {
  int best = cop;
  for (const int next : exits[cop]) {
    if (trapped[R][next] && (!trapped[R][best] || trapped_in[R][next] < trapped_in[R][best])) best = next;
  }
  return cop = best;
}
