"""Speaks the line protocol. Sets of corners are the bits of an integer."""
# @EXPECTED_SCORE@: 100
import sys


def members(corners: int) -> list[int]:
    found = []
    while corners:
        top = corners.bit_length() - 1
        found.append(top)
        corners ^= 1 << top
    return found


def solve(rows: list[int]) -> tuple[int, list[list[int]]]:
    """Works back from the catches. Returns the cop's start or -1, and traps.

    traps[r] lists growing sets of cops who win with the robber to move from r.
    His every move leads to a situation that was settled earlier.
    """
    n = len(rows)
    everyone = (1 << n) - 1
    exits = [members(row) for row in rows]
    steps = [row | 1 << c for c, row in enumerate(rows)]
    won = steps.copy()  # by the robber's corner, with the cop to move
    traps = [[1 << r] for r in range(n)]
    stale = everyone
    while stale:
        batch, stale = members(stale), 0
        for r in batch:
            fresh = everyone ^ traps[r][-1]
            for way_out in exits[r]:
                fresh &= won[way_out]
                if not fresh:
                    # It will most likely be the one again next time.
                    if way_out != exits[r][0]:
                        exits[r].remove(way_out)
                        exits[r].insert(0, way_out)
                    break
            else:
                traps[r].append(traps[r][-1] | fresh)
                cops = won[r]
                while fresh:
                    c = fresh.bit_length() - 1
                    fresh ^= 1 << c
                    cops |= steps[c]
                if cops != won[r]:
                    won[r] = cops
                    stale |= rows[r]
        starts = everyone
        for cops in won:
            starts &= cops
        if starts:
            return starts.bit_length() - 1, traps
    return -1, traps


def main() -> None:
    rows = [int(input()[::2][::-1], 2) for _ in range(int(input()))]
    cop, traps = solve(rows)
    print(cop, flush=True)
    for robber in map(int, sys.stdin):
        if robber < 0:
            break
        steps = rows[cop] | 1 << cop
        best = next(cops & steps for cops in traps[robber] if cops & steps)
        cop = best.bit_length() - 1
        print(cop, flush=True)


if __name__ == "__main__":
    main()
