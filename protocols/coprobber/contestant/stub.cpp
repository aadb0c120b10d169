/* The main of a submission that has none: it turns the line protocol into calls of start and nextMove.
 * It is valid as C and as C++. A submission may give any name to a global of its own, even `read`, so
 * everything here is static and reaches the C library only by the reserved names that glibc exports. */
#include "coprobber.h"

#ifdef __cplusplus
extern "C" {
#endif
long __read(int descriptor, void* data, unsigned long size);
long __write(int descriptor, const void* data, unsigned long size);
int __fcntl(int descriptor, int command, ...);
int __dup2(int from, int to);
int __close(int descriptor);
#ifdef __cplusplus
}
#endif

/* An exported package links this file even to a submission with its own main, which must then win,
 * keep its standard streams, and be free to leave out the two functions. */
#ifdef STUB_ALWAYS_LINKED
__attribute__((weak)) int start(int N, bool A[MAX_N][MAX_N]);
__attribute__((weak)) int nextMove(int R);
static int serve(void) __asm__("judge_stub_serve");
__attribute__((weak, alias("judge_stub_serve"))) int main(void);
static bool is_main(void) {
  int (*volatile linked)(void) = main;
  return linked == serve;
}
#else
static int serve(void);
int main(void) { return serve(); }
static bool is_main(void) { return true; }
#endif

static int from_judge, to_judge;
static char buffer[1 << 16];
static long used, filled;
static bool matrix[MAX_N][MAX_N];

/* Runs before the submission's static initialisers, so that nothing it prints or reads touches the protocol.
 */
__attribute__((constructor(101))) static void hide_protocol(void) {
  const int duplicate = 0; /* F_DUPFD */
  if (!is_main()) return;
  from_judge = __fcntl(0, duplicate, 3);
  to_judge = __fcntl(1, duplicate, 3);
  __dup2(2, 1);
  __close(0);
}

static bool has_input(void) {
  if (used == filled) {
    used = 0;
    filled = __read(from_judge, buffer, sizeof buffer);
  }
  return used < filled;
}

/* -1 for the judge's -1, and at the end of the input. */
static int read_number(void) {
  int number = 0;
  while (has_input() && buffer[used] <= ' ') ++used;
  if (!has_input() || buffer[used] == '-') return -1;
  while (has_input() && buffer[used] > ' ') number = number * 10 + (buffer[used++] - '0');
  return number;
}

static void read_row(bool* row, int size) {
  int column = 0;
  while (column < size && has_input()) {
    long next = used;
    for (; column < size && next + 1 < filled && buffer[next] > ' '; next += 2)
      row[column++] = buffer[next] == '1';
    if (next == used) {
      if (buffer[next] > ' ') row[column++] = buffer[next] == '1';
      ++next;
    }
    used = next;
  }
}

static void write_number(int number) {
  char text[12];
  char* first = text + sizeof text;
  long long rest = number < 0 ? -(long long)number : number;
  *--first = '\n';
  do {
    *--first = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest > 0);
  if (number < 0) *--first = '-';
  __write(to_judge, first, (unsigned long)(text + sizeof text - first));
}

static int serve(void) {
  const int size = read_number();
  if (size < 0 || size > MAX_N) return 1;
  for (int row = 0; row < size; ++row) read_row(matrix[row], size);
  write_number(start(size, matrix));
  for (int robber = read_number(); robber >= 0; robber = read_number()) write_number(nextMove(robber));
  return 0;
}
