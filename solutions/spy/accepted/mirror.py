# @EXPECTED_SCORE@: 41..42
"""Hides bits in one-cell moves until the centre of the board is coloured, then plays to win.

It makes the first row and column equally long, plays `2 2` to leave only those two arms, and
mirrors the AI from then on.
"""

import sys
from collections.abc import Iterator

Move = tuple[int, int]


class Board:
    def __init__(self, n: int) -> None:
        self.heights = [n] * n

    def colour(self, move: Move) -> None:
        column, row = move
        for index in range(column - 1, len(self.heights)):
            if self.heights[index] < row:
                break
            self.heights[index] = row - 1

    def move_to_win(self) -> Move:
        height, width = self.heights[0], len(self.heights) - self.heights.count(0)
        if height > width:
            return 1, width + 1
        if width > height:
            return height + 1, 1
        return (2, 2) if self.heights[1] > 1 else (width, 1)

    def options(self) -> list[Move]:
        """Our moves, a power of two of them."""
        heights = self.heights
        centre = (len(heights) - 1) // 2
        if heights[centre] <= centre:
            return [self.move_to_win()]
        corners = [
            (column, top)
            for column, (top, next_top) in enumerate(zip(heights, [*heights[1:], 0]), start=1)
            if top > next_top
        ]
        return corners[: 1 << (len(corners).bit_length() - 1)]


def turns(board: Board, game: int) -> Iterator[bool]:
    """Whether each move of a game is ours."""
    ours = game % 2 == 1
    while board.heights[0] > 0:
        yield ours
        ours = not ours


def read_move() -> Move:
    column, row = map(int, sys.stdin.readline().split())
    return column, row


def send_message(n: int) -> None:
    message = input().strip()
    sent = game = 0
    while sent < len(message):
        game += 1
        board = Board(n)
        for ours in turns(board, game):
            if ours:
                options = board.options()
                count = len(options).bit_length() - 1
                move = options[int("0" + message[sent : sent + count].ljust(count, "0"), 2)]
                sent += count
                print(*move, flush=True)
            else:
                move = read_move()
            board.colour(move)
    print(0, flush=True)


def recover_message(n: int, m: int) -> None:
    pieces: list[str] = []
    for game in range(1, int(input()) + 1):
        board = Board(n)
        for ours in turns(board, game):
            move = read_move()
            if ours:
                options = board.options()
                # Adding the length puts a 1 before the index, which keeps its leading zeros.
                pieces.append(f"{len(options) + options.index(move):b}"[1:])
            board.colour(move)
    print("".join(pieces)[:m])


def main() -> None:
    run = int(input())
    n, _, m = map(int, input().split())
    if run == 1:
        send_message(n)
    else:
        recover_message(n, m)


if __name__ == "__main__":
    main()
