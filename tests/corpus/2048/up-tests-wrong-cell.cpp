// moveUp tests board[y][x] but collects board[x][y], so it drops tiles and keeps zeros.
// board 3 / 2 2 4 / 2 4 2 / 4 2 2
#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

typedef vector<vector<int>> vvi;
int N;
int answer = 0;

vector<int> combine(vector<int> v)
{
    vector<int> ret;
    for (int i = 0; i < (int)v.size(); i++)
    {
        if (i + 1 < (int)v.size() && v[i] == v[i + 1])
        {
            ret.push_back(v[i] * 2);
            i++;
        }
        else
            ret.push_back(v[i]);
    }
    ret.resize(N, 0);
    return ret;
}

vvi moveLeft(const vvi& board)
{
    vvi next(N, vector<int>(N, 0));
    for (int y = 0; y < N; y++)
    {
        vector<int> v;
        for (int x = 0; x < N; x++)
            if (board[y][x] != 0) v.push_back(board[y][x]);
        v = combine(v);
        for (int x = 0; x < N; x++) next[y][x] = v[x];
    }
    return next;
}

vvi moveRight(const vvi& board)
{
    vvi next(N, vector<int>(N, 0));
    for (int y = 0; y < N; y++)
    {
        vector<int> v;
        for (int x = N - 1; x >= 0; x--)
            if (board[y][x] != 0) v.push_back(board[y][x]);
        v = combine(v);
        for (int x = 0; x < N; x++) next[y][N - 1 - x] = v[x];
    }
    return next;
}

vvi moveUp(const vvi& board)
{
    vvi next(N, vector<int>(N, 0));
    for (int y = 0; y < N; y++)
    {
        vector<int> v;
        for (int x = 0; x < N; x++)
            if (board[y][x] != 0) v.push_back(board[x][y]); // expect wrong-step function=moveUp
        v = combine(v);
        for (int x = 0; x < N; x++) next[x][y] = v[x];
    }
    return next;
}

vvi moveDown(const vvi& board)
{
    vvi next(N, vector<int>(N, 0));
    for (int y = 0; y < N; y++)
    {
        vector<int> v;
        for (int x = N - 1; x >= 0; x--)
            if (board[x][y] != 0) v.push_back(board[x][y]);
        v = combine(v);
        for (int x = 0; x < N; x++) next[N - 1 - x][y] = v[x];
    }
    return next;
}

void DFS(vvi board, int depth)
{
    if (depth == 5)
    {
        for (auto& row : board)
            answer = max(answer, *max_element(row.begin(), row.end()));
        return;
    }
    DFS(moveLeft(board), depth + 1);
    DFS(moveRight(board), depth + 1);
    DFS(moveUp(board), depth + 1);
    DFS(moveDown(board), depth + 1);
}

int main()
{
    cin >> N;
    vvi board(N, vector<int>(N));
    for (int y = 0; y < N; y++)
        for (int x = 0; x < N; x++)
            cin >> board[y][x];
    DFS(board, 0);
    cout << answer << endl;
    return 0;
}
