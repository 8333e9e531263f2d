import java.util.*;

class Solution {
    static List<List<int[]>> ways = new ArrayList<>();

    public int solution(int n, int start, int end, int[][] roads, int[] traps) {
        int[] bit = new int[n + 1];
        for (int trap = 0; trap < traps.length; trap++) bit[traps[trap]] = 1 << trap;
        for (int room = 0; room <= n; room++) ways.add(new ArrayList<>());
        for (int[] road : roads) {
            ways.get(road[0]).add(new int[] {road[1], road[2], 0});
            ways.get(road[1]).add(new int[] {road[0], road[2], 1});
        }
        boolean[][] seen = new boolean[n + 1][1 << traps.length];
        PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        queue.add(new int[] {0, start, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int room = state[1], sprung = state[2];
            if (room == end) return state[0];
            if (seen[room][sprung]) continue;
            seen[room][sprung] = true;
            for (int[] way : ways.get(room))
                if (way[2] == Integer.bitCount(sprung & (bit[room] | bit[way[0]])) % 2)
                    queue.add(new int[] {state[0] + way[1], way[0], sprung ^ bit[way[0]]});
        }
        return Integer.MAX_VALUE;
    }
}
