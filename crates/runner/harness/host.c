// A warm host for C and C++ on Linux. It is linked into the program, and does nothing unless
// BANRYE_HOST is set. Then it stops before the program's first initialiser, and forks for each
// input. A child goes on as a fresh process would, through `main` and a real exit, and its streams
// are real files. The protocol is in src/supervisor/host.rs.
//
// The linker would take a learner's `read` or `link` for the library's, so this calls the system by
// number. And it has no global data, which would move the learner's.
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_OUTPUT = 1 << 20,
    DECLINED = -1,
    // How far the library's start-up may have written below a constructor's frame.
    STACK_OF_START_UP = 16 << 10,
    // How much of the stack serving takes.
    STACK_OF_HOST = 1 << 10,
};

// A request is a length and an input. A reply is a status, a peak, a length and an output.
struct message {
    uint32_t numbers[3];
    char bytes[MOST_OUTPUT];
};

// Ends the host where a call has failed. The input is then run in a fresh process.
static long must(long result) {
    if (result == -1) syscall(SYS_exit_group, 1);
    return result;
}

static void require(int condition) { must(condition ? 0 : -1); }

static uint32_t big_endian(uint32_t number) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? number : __builtin_bswap32(number);
}

static void replace(long descriptor, long file) {
    must(syscall(SYS_dup3, must(file), descriptor, 0L));
    syscall(SYS_close, file);
}

static void limit_output(void) {
    struct rlimit limit;
    must(syscall(SYS_prlimit64, 0L, (long)RLIMIT_FSIZE, NULL, &limit));
    if (limit.rlim_cur > 2 * MOST_OUTPUT) limit.rlim_cur = 2 * MOST_OUTPUT;
    must(syscall(SYS_prlimit64, 0L, (long)RLIMIT_FSIZE, &limit, NULL));
}

// Memory that the children do not inherit.
static struct message* new_message(void) {
    const long size = sizeof(struct message);
    const long access = PROT_READ | PROT_WRITE, kind = MAP_PRIVATE | MAP_ANONYMOUS;
    const long address = must(syscall(SYS_mmap, NULL, size, access, kind, -1L, 0L));
    must(syscall(SYS_madvise, address, size, (long)MADV_DONTFORK));
    return (struct message*)address;
}

// Makes the next input the whole of standard input, and empties standard output.
static void receive(long requests, struct message* message) {
    char* const start = (char*)&message->numbers[2];
    long length = 0;
    for (long got = 0; got < 4 + length;) {
        const long more = syscall(SYS_read, requests, start + got, 4 + MOST_OUTPUT - got);
        require(more > 0);
        got += more;
        if (got >= 4) length = big_endian(message->numbers[2]);
    }
    require(syscall(SYS_pwrite64, 0L, message->bytes, length, 0L) == length);
    must(syscall(SYS_ftruncate, 0L, length));
    must(syscall(SYS_ftruncate, 1L, 0L));
    must(syscall(SYS_lseek, 0L, 0L, (long)SEEK_SET));
    must(syscall(SYS_lseek, 1L, 0L, (long)SEEK_SET));
}

// Waits for a child, and words the reply. `own_peak` stands for the pages that it never touched.
static long answer(long child, long own_peak, struct message* message) {
    int ending;
    struct rusage usage;
    must(syscall(SYS_wait4, child, &ending, 0L, &usage));
    // A process that it has left behind could write into a later run. The supervisor ends it.
    require(syscall(SYS_wait4, -1L, NULL, (long)WNOHANG, NULL) == -1);

    long length = must(syscall(SYS_pread64, 1L, message->bytes, (long)MOST_OUTPUT, 0L));
    const int is_served = WIFEXITED(ending) && length < MOST_OUTPUT;
    if (!is_served) length = 0;
    message->numbers[0] = big_endian(is_served ? WEXITSTATUS(ending) : DECLINED);
    message->numbers[1] = big_endian(own_peak + usage.ru_maxrss);
    message->numbers[2] = big_endian(length);
    return sizeof message->numbers + length;
}

// Returns only in a child.
__attribute__((noinline)) static void serve(void) {
    const long requests = must(syscall(SYS_dup, 0L));
    const long replies = must(syscall(SYS_dup, 1L));
    replace(0, syscall(SYS_memfd_create, "input", 0L));
    replace(1, syscall(SYS_memfd_create, "output", 0L));
    replace(2, syscall(SYS_openat, (long)AT_FDCWD, "/dev/null", (long)O_WRONLY));
    limit_output();
    must(syscall(SYS_prctl, (long)PR_SET_CHILD_SUBREAPER, 1L));
    struct message* const message = new_message();
    struct rusage own;
    must(syscall(SYS_getrusage, (long)RUSAGE_SELF, &own));

    for (;;) {
        receive(requests, message);
        const long child = must(syscall(SYS_clone, (long)SIGCHLD, 0L, 0L, 0L, 0L));
        if (child == 0) break;
        const long length = answer(child, own.ru_maxrss, message);
        require(syscall(SYS_write, replies, message, length) == length);
    }
    syscall(SYS_close, requests);
    syscall(SYS_close, replies);
}

__attribute__((noinline)) static void wipe_stack(void) {
    volatile long used[STACK_OF_HOST / sizeof(long)];
    for (size_t at = 0; at < sizeof used / sizeof *used; ++at) used[at] = 0;
}

// A variable with no initialiser holds whatever was on the stack. So the host keeps below what a
// fresh process finds there, and leaves zeros.
__attribute__((noinline)) static void serve_far_down(void) {
    char untouched[STACK_OF_START_UP];
    serve();
    wipe_stack();
    __asm__ volatile("" : : "r"(untouched));
}

// No constructor of a program's own can have an earlier priority.
__attribute__((constructor(101))) static void start(void) {
    char* const wish = getenv("BANRYE_HOST");
    if (wish && *wish) {
        // What a child executes is no host.
        *wish = 0;
        serve_far_down();
    }
}
