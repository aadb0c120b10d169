// Mistake: decides rightly who wins, then runs at the robber by a shortest path, which is enough only on a
// tree.
// @EXPECTED_SCORE@: 37
#include <algorithm>
#include <vector>

#include "coprobber.h"

namespace {

std::vector<int> roads[MAX_N];
int cop;

bool robber_can_be_caught(int N) {
  // [c * N + r]: whether the cop wins on his turn, and how many moves still save the robber on his.
  std::vector<char> wins(N * N);
  std::vector<int> escapes(N * N), stack;
  const auto win = [&](int c, int r) {
    if (!wins[c * N + r]) stack.push_back(c * N + r);
    wins[c * N + r] = true;
  };
  const auto corner = [&](int c, int r) {
    win(c, r);
    for (const int from : roads[c]) win(from, r);
  };
  for (int i = 0; i < N * N; ++i) escapes[i] = static_cast<int>(roads[i % N].size());
  for (int c = 0; c < N; ++c) corner(c, c);
  while (!stack.empty()) {
    const int c = stack.back() / N, target = stack.back() % N;
    stack.pop_back();
    for (const int r : roads[target]) {
      if (--escapes[c * N + r] == 0) corner(c, r);
    }
  }
  return std::count(wins.begin(), wins.begin() + N, true) == N;
}

}  // namespace

int start(int N, bool A[MAX_N][MAX_N]) {
  for (int i = 0; i < N * N; ++i) {
    if (A[i / N][i % N]) roads[i / N].push_back(i % N);
  }
  return robber_can_be_caught(N) ? cop : -1;
}

int nextMove(int R) {
  std::vector<int> order = {R};
  std::vector<bool> reached(MAX_N);
  for (std::size_t i = 0;; ++i) {
    for (const int next : roads[order[i]]) {
      if (next == cop) return cop = order[i];
      if (!reached[next]) order.push_back(next);
      reached[next] = true;
    }
  }
}
