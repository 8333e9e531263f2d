import java.io.*;
import java.util.*;

public class Main {
    static int n, w;
    static int[][] zone = new int[2][];

    static int pairs(int seam) {
        int[] best = {-99999, -99999, -99999, -99999};
        best[seam] = 0;
        for (int column = 0; column < n; column++) {
            int along = 0, across = zone[0][column] + zone[1][column] <= w ? 1 : 0;
            for (int side = 0; side < 2; side++)
                if (n > 1 && zone[side][column] + zone[side][(column + 1) % n] <= w) along |= 1 << side;
            int[] next = {-99999, -99999, -99999, -99999};
            for (int held = 0; held < 4; held++)
                for (int reach = 0; reach < 4; reach++)
                    if ((reach & (held | ~along)) == 0)
                        next[reach] = Math.max(next[reach], best[held] + (held + reach == 0 ? across : Integer.bitCount(reach)));
            best = next;
        }
        return best[seam];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int cases = Integer.parseInt(in.readLine()); cases > 0; cases--) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            n = Integer.parseInt(words.nextToken());
            w = Integer.parseInt(words.nextToken());
            for (int side = 0; side < 2; side++) {
                words = new StringTokenizer(in.readLine());
                zone[side] = new int[n];
                for (int column = 0; column < n; column++) zone[side][column] = Integer.parseInt(words.nextToken());
            }
            int most = 0;
            for (int seam = 0; seam < 4; seam++) most = Math.max(most, pairs(seam));
            System.out.println(2 * n - most);
        }
    }
}
