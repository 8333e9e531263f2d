#include <stdio.h>

int n, w, zone[2][10000];

/* The most pairs, where `seam` says which rings pair their last zone with their first. */
int pairs(int seam) {
    int best[4] = {-99999, -99999, -99999, -99999};
    best[seam] = 0;
    for (int column = 0; column < n; column++) {
        int next[4] = {-99999, -99999, -99999, -99999};
        for (int held = 0; held < 4; held++)
            for (int reach = 0; reach < 4; reach++) {
                int total = best[held], fits = !(held & reach);
                for (int side = 0; side < 2; side++)
                    if (reach >> side & 1) total++, fits &= n > 1 && zone[side][column] + zone[side][(column + 1) % n] <= w;
                if (!held && !reach && zone[0][column] + zone[1][column] <= w) total++;
                if (fits && total > next[reach]) next[reach] = total;
            }
        for (int held = 0; held < 4; held++) best[held] = next[held];
    }
    return best[seam];
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", &n, &w);
        for (int side = 0; side < 2; side++)
            for (int column = 0; column < n; column++) scanf("%d", &zone[side][column]);
        int most = 0;
        for (int seam = 0; seam < 4; seam++)
            if (pairs(seam) > most) most = pairs(seam);
        printf("%d\n", 2 * n - most);
    }
    return 0;
}
