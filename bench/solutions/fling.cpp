// A student's solution to the Fling problem. An argument switches on the bug of that name.
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

string bug;
int rows, cols;
char grid[12][12];
set<string> seen;

bool ball(int r, int c) { return grid[r][c] == 'B'; }

bool inside(int r, int c) {
    if (bug == "stale-grid") return r >= 0 && c >= 0 && r < 10 && c < 10;
    if (bug == "swapped-sides") return r >= 0 && c >= 0 && r < cols && c < rows;
    return r >= 0 && c >= 0 && r < rows && c < cols;
}

string key() {
    string text;
    for (int r = 0; r < rows; r++) text.append(grid[r], cols);
    return bug == "short-key" ? text.substr(0, 64) : text;
}

bool wins(int balls) {
    if (balls == 1) return true;
    if (!seen.insert(key()).second) return false;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            for (auto [dr, dc] : {pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                if (!ball(r, c)) continue;
                vector<pair<int, int>> ahead;
                for (int k = 1; inside(r + k * dr, c + k * dc) && k < (bug == "short-reach" ? 9 : 10); k++)
                    if (ball(r + k * dr, c + k * dc)) ahead.push_back({r + k * dr, c + k * dc});
                if (ahead.empty() || ahead[0] == pair{r + dr, c + dc}) continue;
                char before[12][12];
                copy(&grid[0][0], &grid[0][0] + sizeof grid, &before[0][0]);
                grid[r][c] = '.';
                for (auto [y, x] : ahead) grid[y][x] = '.', grid[y - dr][x - dc] = 'B';
                if (wins(balls - 1)) return true;
                if (bug == "greedy") return false;
                copy(&before[0][0], &before[0][0] + sizeof grid, &grid[0][0]);
            }
    return false;
}

int main(int count, char** arguments) {
    bug = count > 1 ? arguments[1] : "";
    int boards;
    cin >> boards;
    while (boards--) {
        cin >> rows >> cols;
        if (bug != "stale-seen") seen.clear();
        if (bug != "stale-grid") fill(&grid[0][0], &grid[0][0] + sizeof grid, '.');
        int balls = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) cin >> grid[r][c], balls += ball(r, c);
        if (bug == "ten-balls" && balls > 10) return 1;
        cout << (wins(balls) ? "Yes" : "No") << '\n';
    }
}
