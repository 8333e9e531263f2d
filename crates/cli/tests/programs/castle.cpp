#include <bits/stdc++.h>
using namespace std;

int rows, columns, reach;
int start[15][15];

int play(const array<int, 3>& archers) {
    int board[15][15], kills = 0;
    memcpy(board, start, sizeof board);
    for (int front = rows; front > 0; front--) {
        vector<pair<int, int>> targets;
        for (int archer : archers) {
            tuple<int, int, int, int> best{99, 0, 0, 0};
            for (int row = 0; row < front; row++)
                for (int column = 0; column < columns; column++)
                    if (board[row][column]) best = min(best, {front - row + abs(column - archer), column, row, column});
            auto [distance, order, row, column] = best;
            if (distance <= reach) targets.push_back({row, column});
        }
        for (auto [row, column] : targets) kills += exchange(board[row][column], 0);
    }
    return kills;
}

int main() {
    cin >> rows >> columns >> reach;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) cin >> start[row][column];
    int most = 0;
    for (int c = 0; c < columns; c++)
        for (int b = 0; b < c; b++)
            for (int a = 0; a < b; a++) most = max(most, play({a, b, c}));
    cout << most << "\n";
}
