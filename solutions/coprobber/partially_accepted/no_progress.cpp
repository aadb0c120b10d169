// Mistake: finds the won situations, then makes any move that keeps the win, and so goes round in circles.
// @EXPECTED_SCORE@: 21
#include <vector>

#include "coprobber.h"

namespace {

struct Situation {
  int cop, robber;
};

std::vector<int> adjacent[MAX_N];
bool cop_turn_won[MAX_N][MAX_N], robber_turn_won[MAX_N][MAX_N];
std::size_t losing_moves[MAX_N][MAX_N];
std::vector<Situation> work;
int position;

void win_robber_turn(Situation at) {
  robber_turn_won[at.cop][at.robber] = true;
  work.push_back(at);
}

void win_cop_turn(Situation at) {
  if (cop_turn_won[at.cop][at.robber]) return;
  cop_turn_won[at.cop][at.robber] = true;
  for (const int from : adjacent[at.robber]) {
    if (++losing_moves[at.cop][from] == adjacent[from].size()) win_robber_turn({at.cop, from});
  }
}

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  for (int corner = 0; corner < N; ++corner) {
    win_robber_turn({corner, corner});
    for (int other = 0; other < N; ++other) {
      if (A[corner][other]) adjacent[corner].push_back(other);
    }
  }
  while (!work.empty()) {
    const Situation at = work.back();
    work.pop_back();
    win_cop_turn(at);
    for (const int from : adjacent[at.cop]) win_cop_turn({from, at.robber});
  }
  for (int robber = 0; robber < N; ++robber) {
    if (!cop_turn_won[position][robber]) return -1;
  }
  return position;
}

int nextMove(int R) {
  int choice = position;
  for (const int next : adjacent[position]) {
    if (next == R) return position = R;
    if (robber_turn_won[next][R]) choice = next;
  }
  return position = choice;
}
