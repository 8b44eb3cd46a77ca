// board 6 / 0 16 4 2 4 0 / 0 0 0 16 16 8 / 16 4 4 2 16 2 / 4 4 8 8 8 8 / 4 8 0 8 4 2 / 2 2 2 16 2 4
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int explore(int used, vector<vector<int>> given, int banned) {
    int best = 0, side = given.size();
    if (used == 5) {
        for (auto& row : given)
            for (int tile : row) best = max(best, tile);
        return best;
    }
    vector<vector<int>> grid = given;
    for (int way = 0; way < 4; way++) {
        if (way == banned) continue; // expect missed-step
        grid = given;
        int ban = -1;
        for (int lane = 0; lane < side; lane++) {
            vector<int> out;
            int open = 0, made = 0;
            for (int k = 0; k < side; k++) {
                int at = way % 2 ? side - 1 - k : k;
                int tile = way < 2 ? grid[lane][at] : grid[at][lane];
                if (!tile) continue;
                if (tile == made) ban = way;
                if (tile == open) { out.back() *= 2; made = out.back(); open = 0; }
                else { out.push_back(tile); open = tile; made = 0; }
            }
            out.resize(side);
            for (int k = 0; k < side; k++) {
                int at = way % 2 ? side - 1 - k : k;
                if (way < 2) grid[lane][at] = out[k];
                else grid[at][lane] = out[k];
            }
        }
        best = max(best, explore(used + 1, grid, ban));
    }
    return best;
}

int main() {
    int side;
    cin >> side;
    vector<vector<int>> start(side, vector<int>(side));
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) cin >> start[r][c];
    cout << explore(0, start, -1) << "\n";
}
