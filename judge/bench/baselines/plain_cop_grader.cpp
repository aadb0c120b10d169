// A grader for Cop and Robber that is linked with the submission, as at the contest: the yardstick for
// the judge. It reads a whole test file on stdin, and exits 0 for a right answer and 1 for a wrong one.
#include <cstdio>
#include <cstdlib>

#include "protocols/coprobber/contestant/coprobber.h"

namespace {

bool streets[MAX_N][MAX_N];
bool contestants_copy[MAX_N][MAX_N];
int robber_table[MAX_N][MAX_N + 1];
bool seen[MAX_N][MAX_N];

int read_int() {
  int number = 0;
  if (std::scanf("%d", &number) != 1) std::exit(2);
  return number;
}

bool catches_robber(int n, int cop) {
  if (cop < 0 || cop >= n) return false;
  for (int robber = robber_table[cop][n]; robber != cop; robber = robber_table[cop][robber]) {
    if (seen[cop][robber]) return false;
    seen[cop][robber] = true;
    const int next = nextMove(robber);
    if (next < 0 || next >= n || (next != cop && !streets[cop][next])) return false;
    cop = next;
    if (cop == robber) break;
  }
  return true;
}

}  // namespace

int main() {
  const int n = read_int();
  for (int a = 0; a < n; ++a) {
    for (int b = 0; b < n; ++b) contestants_copy[a][b] = streets[a][b] = read_int() == 1;
  }
  const bool cop_wins = read_int() == 1;
  for (int cop = 0; cop_wins && cop < n; ++cop) {
    for (int robber = 0; robber <= n; ++robber) robber_table[cop][robber] = read_int();
  }
  const int cop = start(n, contestants_copy);
  return (cop_wins ? catches_robber(n, cop) : cop == -1) ? 0 : 1;
}
