// Says that the robber always escapes. Every subtask has a map on which he does not.
// @EXPECTED_SCORE@: 0
#include "coprobber.h"

int start(int /*N*/, bool /*A*/[MAX_N][MAX_N]) { return -1; }

int nextMove(int /*R*/) { return -1; }
