// GCC takes all of this, and Clang with libc++ by itself none of it. It prints its first number plus 13.
#include <iostream>
#include <algorithm>
#include <cstdio>
using namespace std;

int visit[2];
struct Fish {
  int size;
  bool operator<(Fish& other) { return size < other.size; }
};

main() {
  /* 한글 */ cin >> visit[0];
  register int n = visit[0];
  long long wide = 1;
  Fish fish[] = {{wide + 1}, {wide}};
  random_shuffle(fish, fish + 2);
  sort(fish, fish + 2);
  int seen[n][n] = {0,}, inside = 0 <= n < 4;
  printf("%d", n + __lg(1024) + std::__gcd(-n, 1) * __gcd(-n, 1) + fish[0].size + inside + seen[2][2]);
}
