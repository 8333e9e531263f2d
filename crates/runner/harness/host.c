// A warm host for C and C++ on Linux. It is linked into the program, and does nothing unless
// BANRYE_HOST is set. Then it stops before the program's first initialiser, and forks for each
// input. A child goes on as a fresh process would, through `main` and a real exit, and its streams
// are real files. The protocol is in src/supervisor/host.rs.
//
// Most of what a plain fork costs is the faults by which a child gets its pages. So a child borrows
// the host's, through vfork, and the host puts them back. It keeps its own stack and data apart, and
// has no globals, which would move the learner's.
#define _GNU_SOURCE
#include <stdlib.h>
#include <sys/syscall.h>

#if defined(__GLIBC__) && defined(SYS_memfd_create)
#include <fcntl.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <ucontext.h>

#include "snapshot.h"

enum { MOST_OUTPUT = 1 << 20, DECLINED = -1 };

// A request is a length and an input. A reply is a status, a peak, a length and an output.
struct message {
    uint32_t numbers[3];
    char bytes[MOST_OUTPUT];
};

struct host {
    char stack[64 << 10];
    // Where each child goes on.
    ucontext_t program;
    ucontext_t own;
    long requests, replies;
    struct message message;
    struct snapshot snapshot;
};

static uint32_t big_endian(uint32_t number) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? number : __builtin_bswap32(number);
}

static void replace(long descriptor, long file) {
    must(CALL(dup3, must(file), descriptor, 0L));
    CALL(close, file);
}

// Points descriptors 0, 1 and 2 at files that have no names.
static void replace_streams(struct host* host) {
    host->requests = must(CALL(dup, 0L));
    host->replies = must(CALL(dup, 1L));
    replace(0, CALL(memfd_create, "input", 0L));
    replace(1, CALL(memfd_create, "output", 0L));
    replace(2, CALL(openat, (long)AT_FDCWD, "/dev/null", (long)O_WRONLY));
}

static void limit_output(void) {
    struct rlimit limit;
    must(CALL(prlimit64, 0L, (long)RLIMIT_FSIZE, NULL, &limit));
    if (limit.rlim_cur > 2 * MOST_OUTPUT) limit.rlim_cur = 2 * MOST_OUTPUT;
    must(CALL(prlimit64, 0L, (long)RLIMIT_FSIZE, &limit, NULL));
}

// Makes the next input the whole of standard input, and empties standard output.
static void receive(struct host* host) {
    struct message* const message = &host->message;
    char* const start = (char*)&message->numbers[2];
    long length = 0;
    for (long got = 0; got < 4 + length;) {
        const long more = CALL(read, host->requests, start + got, 4 + MOST_OUTPUT - got);
        require(more > 0);
        got += more;
        if (got >= 4) length = big_endian(message->numbers[2]);
    }
    require(CALL(pwrite64, 0L, message->bytes, length, 0L) == length);
    must(CALL(ftruncate, 0L, length));
    must(CALL(ftruncate, 1L, 0L));
    must(CALL(lseek, 0L, 0L, (long)SEEK_SET));
    must(CALL(lseek, 1L, 0L, (long)SEEK_SET));
}

static long run_child(struct host* host) {
    const long child = must(vfork());
    if (child == 0) {
        CALL(close, host->requests);
        CALL(close, host->replies);
        setcontext(&host->program);
        require(0);
    }
    return child;
}

// Waits for a child, and replies. The peak of memory is that of all runs so far.
static void answer(struct host* host, long child) {
    int ending;
    struct rusage usage;
    must(CALL(wait4, child, &ending, 0L, &usage));
    // A process that it has left behind could write into a later run. The supervisor ends it.
    require(CALL(wait4, -1L, NULL, (long)WNOHANG, NULL) == -1);

    struct message* const message = &host->message;
    const long written = must(CALL(pread64, 1L, message->bytes, (long)MOST_OUTPUT, 0L));
    const int is_served = WIFEXITED(ending) && written < MOST_OUTPUT;
    const long length = is_served ? written : 0;
    message->numbers[0] = big_endian(is_served ? WEXITSTATUS(ending) : DECLINED);
    message->numbers[1] = big_endian(usage.ru_maxrss);
    message->numbers[2] = big_endian(length);
    const long size = sizeof message->numbers + length;
    require(CALL(write, host->replies, message, size) == size);
}

static void serve(struct host* host) {
    replace_streams(host);
    limit_output();
    must(CALL(prctl, (long)PR_SET_CHILD_SUBREAPER, 1L));
    take_snapshot(&host->snapshot);
    for (;;) {
        receive(host);
        restore(&host->snapshot);
        answer(host, run_child(host));
    }
}

// Returns only in a child.
__attribute__((noinline)) static void become_host(void) {
    struct host* const host = allocate(sizeof *host);
    must(getcontext(&host->own));
    host->own.uc_stack = (stack_t){.ss_sp = host->stack, .ss_size = sizeof host->stack};
    makecontext(&host->own, (void (*)(void))serve, 1, host);
    must(swapcontext(&host->program, &host->own));
}
#else
static void become_host(void) { _Exit(1); }
#endif

// No constructor of a program's own can have an earlier priority.
__attribute__((constructor(101))) static void start(void) {
    char* const wish = getenv("BANRYE_HOST");
    if (wish && *wish) {
        // What a child executes is no host.
        *wish = 0;
        become_host();
    }
}
