// Run 1 of the Spy Game as a coach would write it, with scanf and printf: the yardstick for the judge.
//
//   plain_spy_interactor TESTFILE RECORDFILE
//
// It talks on stdin and stdout, writes the input of run 2 to RECORDFILE, and exits 1 on a wrong move.
#include <csignal>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include "protocols/spy/ai.hpp"
#include "protocols/spy/board.hpp"

namespace {

enum class Game { played, stopped, broken };

Game play_game(spy::Board board, spy::Ai& ai, bool ai_turn, std::vector<spy::Move>& record) {
  const std::size_t start = record.size();
  for (spy::Move move; move != spy::losing_move; ai_turn = !ai_turn) {
    if (ai_turn) {
      move = ai.choose(board);
      std::printf("%d %d\n", move.column, move.row);
      std::fflush(stdout);
    } else {
      if (std::scanf("%d", &move.column) != 1) return Game::broken;
      if (move.column == 0 && record.size() <= start + 1) {
        record.resize(start);
        return Game::stopped;
      }
      if (std::scanf("%d", &move.row) != 1) return Game::broken;
      if (!board.contains(move.column, move.row) || board.is_coloured(move)) return Game::broken;
    }
    board.play(move);
    record.push_back(move);
  }
  return Game::played;
}

}  // namespace

int main(int argc, char** argv) {
  int n = 0;
  int k = 0;
  int m = 0;
  std::string message;
  std::string seed;
  if (argc != 3 || !(std::ifstream(argv[1]) >> n >> k >> m >> message >> seed)) return 2;
  std::signal(SIGPIPE, SIG_IGN);  // the contestant may stop without reading the last move
  std::printf("1\n%d %d %d\n%s\n", n, k, m, message.c_str());
  std::fflush(stdout);

  spy::Ai ai(k, seed);
  std::vector<spy::Move> record;
  int games = 0;
  Game game{};
  while ((game = play_game(spy::Board(n), ai, games % 2 == 1, record)) == Game::played) ++games;
  if (game == Game::broken) return 1;

  std::FILE* file = std::fopen(argv[2], "w");
  if (file == nullptr) return 2;
  std::fprintf(file, "2\n%d %d %d\n%d\n", n, k, m, games);
  for (const spy::Move move : record) std::fprintf(file, "%d %d\n", move.column, move.row);
  return std::fclose(file) == 0 ? 0 : 2;
}
