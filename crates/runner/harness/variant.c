// Reads which variant a run is, and ends it when its time is up. See src/variant.rs.
#include <stdio.h>
#include <stdlib.h>

enum { MOST_LINES = 1 << 14, MILLISECONDS_PER_SAMPLE = 10 };

int banrye_variant;
static volatile int current_line;
static long milliseconds_left;

void banrye_at(int line) { current_line = line < MOST_LINES ? line : 0; }

#ifdef _WIN32
static void start_timer(void) {}
#else
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static unsigned short samples[MOST_LINES];

static void sample(int signal) {
    (void)signal;
    samples[current_line] += 1;
    milliseconds_left -= MILLISECONDS_PER_SAMPLE;
    if (milliseconds_left >= 0) return;
    for (int line = 1; line < MOST_LINES; ++line) {
        char text[48];
        if (!samples[line]) continue;
        const int length = snprintf(text, sizeof text, "\nbanrye-time %d %d\n", line, samples[line]);
        if (write(2, text, length) < 0) break;
    }
    _Exit(1);
}

static void start_timer(void) {
    const struct sigaction action = {.sa_handler = sample, .sa_flags = SA_RESTART};
    const struct timeval step = {0, 1000 * MILLISECONDS_PER_SAMPLE};
    const struct itimerval timer = {step, step};
    sigaction(SIGPROF, &action, NULL);
    setitimer(ITIMER_PROF, &timer, NULL);
}
#endif

// It follows the warm host's constructor, so it runs for each input.
__attribute__((constructor(102))) static void start(void) {
    FILE* const file = fopen("banrye-variant", "r");
    if (!file || fscanf(file, "%ld %d", &milliseconds_left, &banrye_variant) != 2) _Exit(1);
    fclose(file);
    start_timer();
}
