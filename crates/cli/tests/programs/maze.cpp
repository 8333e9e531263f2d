#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int UNSEEN = 1000000000;

int solution(int n, int start, int end, vector<vector<int>> roads, vector<int> traps) {
    vector<int> bit(n + 1);
    for (size_t trap = 0; trap < traps.size(); trap++) bit[traps[trap]] = 1 << trap;
    vector<vector<tuple<int, int, bool>>> ways(n + 1);
    for (auto& road : roads) {
        ways[road[0]].push_back({road[1], road[2], false});
        ways[road[1]].push_back({road[0], road[2], true});
    }
    vector<int> best((n + 1) << traps.size(), UNSEEN);
    priority_queue<tuple<int, int, int>> queue;
    for (queue.push({0, start, 0}); !queue.empty();) {
        auto [gain, room, sprung] = queue.top();
        queue.pop();
        if (room == end) return -gain;
        if (-gain >= best[sprung * (n + 1) + room]) continue;
        best[sprung * (n + 1) + room] = -gain;
        for (auto [next, cost, is_back] : ways[room])
            if (is_back == (!(sprung & bit[room]) != !(sprung & bit[next]))) queue.push({gain - cost, next, sprung ^ bit[next]});
    }
    return -1;
}
