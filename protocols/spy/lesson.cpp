#include <algorithm>
#include <iomanip>
#include <sstream>

#include "protocols/spy/history.hpp"
#include "protocols/spy/view.hpp"

namespace spy {
namespace {

void draw_board(std::ostream& out, int size, const Game& game) {
  std::vector<std::string> columns(size, std::string(size, '.'));
  Board board(size);
  for (std::size_t i = 0; i < game.moves.size(); ++i) {
    const Move move = game.moves[i];
    board.play(move);
    for (int column = move.column; column <= size; ++column) {
      std::string& cells = columns[column - 1];
      std::replace(cells.begin() + board.height(column), cells.end(), '.', game.is_ai_move(i) ? 'a' : 'y');
    }
    columns[move.column - 1][move.row - 1] = game.is_ai_move(i) ? 'A' : 'Y';
  }
  for (int row = size; row >= 1; --row) {
    out << std::setw(4) << row << " |";
    for (const std::string& cells : columns) out << std::setw(3) << cells[row - 1];
    out << '\n';
  }
  out << "     +" << std::string(3 * columns.size(), '-') << "\n      ";
  for (int column = 1; column <= size; ++column) out << std::setw(3) << column;
  out << '\n';
}

}  // namespace

std::string View::guide() const {
  return "Hide a message in games of Chomp against an AI, then read it back from the record of the games.\n"
         "A move is COLUMN ROW. It colours that cell and all cells above it and to its right.\n"
         "Whoever plays 1 1 loses. Run 1 opens with its number, then n k m (the board's side, the most\n"
         "cells that the AI colours in a move, the message's length), then the message.\n"
         "On the board Y is your move, A is the AI's, and small letters are the cells that they coloured.\n";
}

std::string View::lesson(kit::Random& random) const { return to_text(draw_mission(5, 3, 4, random)); }

std::string View::draw(const kit::Transcript& transcript) {
  if (transcript.size() > 1) {
    return "A program starts afresh here. It gets 2, then n k m, the number of games and all their moves.\n"
           "Type the message.\n";
  }
  const auto history = read_history(transcript.at(0));
  if (!history || history->stopped) return "";
  const auto& games = history->games;
  const Game& game = games.back();
  const bool first_move = game.moves.size() < 2;
  std::ostringstream out;
  if (first_move && games.size() > 1) {
    out << (games[games.size() - 2].lost() ? "You lost" : "You won") << " game " << games.size() - 1 << ".\n";
  }
  out << "Game " << games.size() << '\n';
  draw_board(out, history->mission.n, game);
  out << "Type COLUMN ROW" << (first_move ? ", or 0 to end run 1.\n" : ".\n");
  return out.str();
}

}  // namespace spy
