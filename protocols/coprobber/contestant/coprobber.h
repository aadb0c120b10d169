/* Cop and Robber: define these two functions, and no main. */
#ifndef COPROBBER_H
#define COPROBBER_H

#ifndef MAX_N
#ifdef __cplusplus
const int MAX_N = 500;
#else
enum { MAX_N = 500 };
#endif
#endif

#ifndef __cplusplus
#include <stdbool.h>
#endif

/* Called once. Returns the cop's corner, or -1 if the robber cannot be caught. */
int start(int N, bool A[MAX_N][MAX_N]);

/* The robber is at R. Returns the cop's corner after his move. */
int nextMove(int R);

#endif
