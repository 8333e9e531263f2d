import java.io.*;
import java.util.*;

public class Main {
    static int rows, columns, reach, most;
    static List<int[]> enemies = new ArrayList<>();

    static int play(int... archers) {
        Set<int[]> standing = new HashSet<>(enemies);
        for (int front = rows; front > 0; front--) {
            Set<int[]> targets = new HashSet<>();
            for (int archer : archers) {
                int[] target = null;
                int best = (reach + 1) * 100;
                for (int[] enemy : standing) {
                    int rank = (front - enemy[0] + Math.abs(enemy[1] - archer)) * 100 + enemy[1];
                    if (enemy[0] < front && rank < best) {
                        best = rank;
                        target = enemy;
                    }
                }
                targets.add(target);
            }
            standing.removeAll(targets);
        }
        return enemies.size() - standing.size();
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int[] header = new int[3];
        for (int at = 0; at < 3; at++) {
            in.nextToken();
            header[at] = (int) in.nval;
        }
        rows = header[0];
        columns = header[1];
        reach = header[2];
        for (int cell = 0; cell < rows * columns; cell++) {
            in.nextToken();
            if (in.nval == 1) enemies.add(new int[] {cell / columns, cell % columns});
        }
        for (int c = 0; c < columns; c++)
            for (int b = 0; b < c; b++)
                for (int a = 0; a < b; a++) most = Math.max(most, play(a, b, c));
        System.out.println(most);
    }
}
