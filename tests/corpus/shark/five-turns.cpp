// A fish tries only five directions, and stays put when all five are blocked.
// board 12 7 11 8 13 2 15 3 / 10 2 9 5 8 3 7 5 / 5 3 16 8 6 7 14 8 / 1 5 4 5 3 2 2 2
#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
using pii = pair<int,int>;
using Grid = vector<vector<pii>>; // {번호, 방향}

int dx[8] = {-1,-1,0,1,1,1,0,-1};
int dy[8] = {0,-1,-1,-1,0,1,1,1};
int ans;

bool OOB(int x, int y){ return x < 0 or x > 3 or y < 0 or y > 3; }

void fishTurn(Grid& g){
  for(int k = 1; k <= 16; k++){
    int x = -1, y = -1;
    for(int i = 0; i < 4; i++)
      for(int j = 0; j < 4; j++)
        if(g[i][j].X == k) x = i, y = j;
    if(x == -1) continue;
    for(int t = 0; t <= 4; t++){ // expect wrong-step function=fishTurn
      int d = (g[x][y].Y + t) % 8;
      int nx = x + dx[d], ny = y + dy[d];
      if(OOB(nx, ny) or g[nx][ny].X == -1) continue;
      g[x][y].Y = d;
      swap(g[x][y], g[nx][ny]);
      break;
    }
  }
}

void func(Grid g, int x, int y, int tot){
  tot += g[x][y].X;
  ans = max(ans, tot);
  int d = g[x][y].Y;
  g[x][y].X = -1;
  fishTurn(g);
  g[x][y] = {0, 0};
  for(int nx = x + dx[d], ny = y + dy[d]; !OOB(nx, ny); nx += dx[d], ny += dy[d])
    if(g[nx][ny].X > 0) func(g, nx, ny, tot);
}

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  Grid g(4, vector<pii>(4));
  for(auto& row : g)
    for(auto& p : row){
      cin >> p.X >> p.Y;
      p.Y--;
    }
  func(g, 0, 0, 0);
  cout << ans << '\n';
}
