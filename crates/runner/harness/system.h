// Calls to the system for the host of C and C++. They go by number, because the linker would take a
// learner's `read` or `link` for the library's.
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#define CALL(name, ...) syscall(SYS_##name, __VA_ARGS__)

// Ends the host where something has failed. The input is then run in a fresh process.
static void require(int condition) {
    if (!condition) CALL(exit_group, 1L);
}

static long must(long result) {
    require(result != -1);
    return result;
}

// New memory between two pages that cannot be touched, so that no stray write runs into it.
static void* allocate(long size) {
    const long page = getpagesize(), kind = MAP_PRIVATE | MAP_ANONYMOUS;
    const long start = must(CALL(mmap, NULL, size + 2 * page, (long)PROT_NONE, kind, -1L, 0L)) + page;
    must(CALL(mprotect, start, size, (long)(PROT_READ | PROT_WRITE)));
    return (void*)start;
}
