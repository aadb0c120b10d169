// Goes over every open situation again in each round, in O(N^4): too slow where the map is dense and the
// chase is long. Trees and grids are sparse enough.
// @EXPECTED_SCORE@: 60
#include <algorithm>
#include <vector>

#include "coprobber.h"

namespace {

std::vector<int> moves[MAX_N];
bool cop_to_move_wins[MAX_N][MAX_N], robber_to_move_loses[MAX_N][MAX_N];  // [cop][robber]
int plan[MAX_N][MAX_N];
int cop;

void robbers_round(int N) {
  for (int c = 0; c < N; ++c) {
    for (int r = 0; r < N; ++r) {
      if (robber_to_move_loses[c][r]) continue;
      int escapes = 0;
      for (const int next : moves[r]) escapes += !cop_to_move_wins[c][next];
      robber_to_move_loses[c][r] = c == r || escapes == 0;
    }
  }
}

bool cops_round(int N) {
  bool changed = false;
  for (int c = 0; c < N; ++c) {
    for (int r = 0; r < N; ++r) {
      if (cop_to_move_wins[c][r]) continue;
      plan[c][r] = c;
      for (const int next : moves[c]) {
        if (robber_to_move_loses[next][r]) plan[c][r] = next;
      }
      changed |= cop_to_move_wins[c][r] = robber_to_move_loses[plan[c][r]][r];
    }
  }
  return changed;
}

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  for (int from = 0; from < N; ++from) {
    cop_to_move_wins[from][from] = true;
    for (int to = 0; to < N; ++to) {
      if (A[from][to]) moves[from].push_back(to);
    }
  }
  for (robbers_round(N); cops_round(N); robbers_round(N)) {
    for (cop = 0; cop < N; ++cop) {
      if (std::find(cop_to_move_wins[cop], cop_to_move_wins[cop] + N, false) == cop_to_move_wins[cop] + N)
        return cop;
    }
  }
  return -1;
}

int nextMove(int R) { return cop = plan[cop][R]; }
