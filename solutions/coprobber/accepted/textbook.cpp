// Retrograde analysis with a queue over all 2 N^2 situations, in O(N^3).
// @EXPECTED_SCORE@: 100
#include <queue>
#include <tuple>

#include "coprobber.h"

namespace {

enum Turn { cop_turn, robber_turn };

// Laid out so that the inner loops run along rows.
bool cop_wins[MAX_N][MAX_N];   // [robber][cop], with the cop to move
int safe_exits[MAX_N][MAX_N];  // [cop][robber], with the robber to move
int reply[MAX_N][MAX_N];
std::queue<std::tuple<int, int, Turn>> pending;
int cop;

void win_by_moving(int from, int to, int r) {
  cop_wins[r][from] = true;
  reply[r][from] = to;
  pending.emplace(from, r, cop_turn);
}

void undo_cop_move(int N, const bool* streets, int c, int r) {
  if (!cop_wins[r][c]) win_by_moving(c, c, r);
  for (int from = 0; from < N; ++from) {
    if (streets[from] > cop_wins[r][from]) win_by_moving(from, c, r);  // a street, and not yet won
  }
}

void undo_robber_move(int N, const bool* streets, int c) {
  for (int from = 0; from < N; ++from) {
    if ((safe_exits[c][from] -= streets[from]) != 0) continue;
    safe_exits[c][from] = -1;
    pending.emplace(c, from, robber_turn);
  }
}

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  for (int r = 0; r < N; ++r) {
    int degree = 0;
    for (int next = 0; next < N; ++next) degree += A[r][next];
    for (int c = 0; c < N; ++c) safe_exits[c][r] = c == r ? -1 : degree;
    pending.emplace(r, r, robber_turn);
  }
  for (; !pending.empty(); pending.pop()) {
    const int c = std::get<0>(pending.front());
    const int r = std::get<1>(pending.front());
    if (std::get<2>(pending.front()) == robber_turn) {
      undo_cop_move(N, A[c], c, r);
    } else {
      undo_robber_move(N, A[r], c);
    }
  }
  // A cop who wins from one corner wins from all.
  for (int r = 0; r < N; ++r) {
    if (!cop_wins[r][cop]) return -1;
  }
  return cop;
}

int nextMove(int R) { return cop = reply[R][cop]; }
