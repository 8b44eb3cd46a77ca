// What learners write, all in one program. A comment that starts with @ names its line for the tests.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <tuple>
#include <vector>
#define FOR(i, a, b) for (int i = (a); i < (b); i++)
#define rep(i, n) \
  FOR(i, 0, n)
#define FAST ios::sync_with_stdio(false); cin.tie(0);
#define MAX 21
using namespace std;

int MAP[MAX][MAX], boards[6][MAX][MAX], index, depth, 점수;  // 보드와 점수 @globals
vector<int> row(MAX);
int unused[1000][1000];
enum Way { UP, DOWN };

struct Fish {
  int x = 0, y = 0;
  bool alive{true};
  double weight;
  Fish() {}
  Fish(int x, int y) : x(x), y(y) {}
  void swim(int by);
  bool operator<(const Fish& other) const { return x < other.x; }
};

void Fish::swim(int by) {  // @swim
  x += by;                 // @field
}

class Board {
  int cells[4][4];

 public:
  Board() { cells[0][1] = 2; }
  int& at(int r, int c) { return cells[r][c]; }
};

void fill(int a[MAX][MAX], int value) {  // @fill
  rep(i, 2) a[i][i] = value;             // @pointer
}

void fillHeap(int** a) { a[1][1] = 6; }  // @heap
pair<int, int> corner() { return {3, 4}; }  // @corner
Fish* nobody() { return NULL; }
void nothing() {}
int forgetful() { nothing(); }  // @forgetful
void passOn() { return nothing(); }
template <class T> T twice(T value) { return value + value; }

int main() {  // @main
  FAST
  int n;
  cin >> n;        // @read
  if (n == 0) return forgetful();
  fill(MAP, 2);    // @call
  fill(boards[1], 4);
  점수 = 1; index = 2;  // @two
  int sized[n][n];
  sized[1][0] = 8;  // @sized

  int** heap = new int*[2];
  rep(i, 2) heap[i] = (int*)malloc(2 * sizeof(int));
  fillHeap(heap);
  free(heap[0]);  // @free

  Fish fish(1, 2);
  fish.swim(2);
  Fish school[2] = {Fish(5, 6), fish};
  Fish* sea[2] = {&school[0], nobody()};  // @sea
  Board board;
  board.at(1, 0) = 4;  // @board
  struct Step { Way way; tuple<int, long long, char> parts; };
  queue<Step> steps;
  steps.push({DOWN, make_tuple(1, -5000000000LL, 3)});  // @queue
  map<int, set<int>> seen;
  seen[2].insert(7);  // @map
  stack<pair<int, int>> path;
  path.push(corner());  // @stack
  array<array<int, 3>, 3> fixed = {};
  fixed[1][1] = 1;  // @array
  vector<vector<bool>> merged(2, vector<bool>(2));
  merged[1][0] = true;  // @flags
  vector<int> line(n);
  string word = "for (;;) { // not code";

  vector<vector<vector<int>>> layers(1, vector<vector<int>>(1, line));
  auto& layer = layers[0];
  layers.clear();  // @dangling
  layers.shrink_to_fit();
  Fish* wild = (Fish*)16;

  function<int(int)> sum = [&](int k) {  // @lambda
    line[0] += k;                        // @captured
    return k ? k + sum(k - 1) : 0;
  };
  int total = sum(1) + twice(2);
  auto [r, c] = corner();  // @binding
  for (int i = 0; i < 4; i++)
    if (i == 1 or not i) continue;  // @continue
    else if (i == 3) break;         // @break
    else total += i;                // @else
  switch (n) {
    case 2:
      int spare;
      for (int each : line) total += each;  // @case
    default:
      passOn();
  }
  {
    int total = 50;
  }  // @unhidden
  while (n-- > 1)  // @while
    nothing();  // @turn
  do total++;
  while (total < 10);
  cout << total << endl;  // @print
  [] {
    goto end;
    int skipped;
  end:
    exit(0);
  }();
}
