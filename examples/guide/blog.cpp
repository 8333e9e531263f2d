#include <algorithm>
#include <cstdio>

int main() {
    int n, value, run = 0, best = -1000000000;
    scanf("%d", &n);
    while (n-- && scanf("%d", &value) == 1) {
        run = std::max(value, run + value);
        best = std::max(best, run);
    }
    printf("%d\n", best);
}
