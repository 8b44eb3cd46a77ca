// C that is not C++ as it stands. A comment that starts with @ names its line for the tests.
#include <stdio.h>

typedef struct { int number, way; } Fish;

int copy(Fish new[2][2], Fish (*old)[2]) {
  memcpy(new, old, 4 * sizeof(Fish));  // @copy
}

main() {
  Fish sea[2][2] = {{{1, 2}, {3, 4}}}, next[2][2];
  int* row = malloc(2 * sizeof(int));
  register int one = 1;
  int i = one;
  _Bool done = 0;
  row[i] = 9;  // @row
  row = realloc(row, 3 * sizeof(int));
  copy(next, sea);
  scanf("%d", &i);
  if (i == 0) abort();  // @crash
  while (i == 1 && row[0] < 2000000) row[0]++, sea[1][1].way--;
  printf("%d\n", row[1] / i);
}
