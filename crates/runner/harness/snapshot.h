// The memory of a process, saved so that it can be put back after each run.
//
// Every address is in one of four states. What cannot be written needs nothing. What has been
// written is copied back. What could have been and was not, such as a large global array, is dropped,
// and comes back from the executable or as zeros. And what was not mapped is unmapped again.
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "system.h"

enum {
    MOST_RANGES = 256,
    MOST_COPIED = 16 << 20,
    // Copying a page costs far less than a fault, so those near a written one are copied too.
    BLOCK_PAGES = 4,
    PAGES_READ = 1024,
};

enum remedy { COPY, DROP, UNMAP };

struct range {
    char* start;
    long length;
    enum remedy remedy;
};

struct snapshot {
    long end_of_heap;
    int count;
    struct range ranges[MOST_RANGES];
    // The ranges to copy, one after another. Until those are known it holds the list of mappings.
    char bytes[MOST_COPIED];
};

static void add_range(struct snapshot* snapshot, char* start, char* end, enum remedy remedy) {
    struct range* const next = &snapshot->ranges[snapshot->count];
    if (snapshot->count > 0 && next[-1].remedy == remedy && next[-1].start + next[-1].length == start) {
        next[-1].length += end - start;
    } else if (start < end) {
        require(++snapshot->count <= MOST_RANGES);
        *next = (struct range){start, end - start, remedy};
    }
}

// Whether any of these pages is the process's own, in memory or in swap. See proc_pid_pagemap(5).
static int was_written(const uint64_t* pages, long count) {
    const uint64_t present = 1ULL << 63, swapped = 1ULL << 62, of_file = 1ULL << 61;
    for (long at = 0; at < count; ++at) {
        if (pages[at] & (present | swapped) && !(pages[at] & of_file)) return 1;
    }
    return 0;
}

static long least(long one, long other) { return one < other ? one : other; }

static void add_writable(struct snapshot* snapshot, long pagemap, char* start, char* end) {
    const long page = getpagesize();
    uint64_t pages[PAGES_READ];
    while (start < end) {
        const long count = least((end - start) / page, PAGES_READ), size = sizeof *pages;
        require(CALL(pread64, pagemap, pages, count * size, (long)start / page * size) == count * size);
        for (long at = 0; at < count; at += BLOCK_PAGES) {
            const long block = least(count - at, BLOCK_PAGES);
            add_range(snapshot, start, start + block * page, was_written(pages + at, block) ? COPY : DROP);
            start += block * page;
        }
    }
}

// See proc_pid_maps(5).
static void read_mappings(char* text) {
    const long file = must(CALL(openat, (long)AT_FDCWD, "/proc/self/maps", (long)O_RDONLY));
    for (long room = MOST_COPIED - 1, got; (got = must(CALL(read, file, text, room))) > 0; room -= got) {
        text += got;
    }
    CALL(close, file);
}

// Saves all memory but the mapping that the snapshot lies in, which is the host's own.
static void take_snapshot(struct snapshot* snapshot) {
    const long pagemap = must(CALL(openat, (long)AT_FDCWD, "/proc/self/pagemap", (long)O_RDONLY));
    read_mappings(snapshot->bytes);
    char* last_end = NULL;
    for (char* line = snapshot->bytes; *line; line = strchr(line, '\n') + 1) {
        char* const start = (char*)strtoul(line, &line, 16);
        char* const end = (char*)strtoul(line + 1, &line, 16);
        // The upper half is the kernel's.
        if ((intptr_t)start < 0) break;
        add_range(snapshot, last_end, start, UNMAP);
        const int is_own = start <= (char*)snapshot && (char*)snapshot < end;
        if (line[2] == 'w' && !is_own) add_writable(snapshot, pagemap, start, end);
        last_end = end;
    }
    CALL(close, pagemap);

    snapshot->end_of_heap = CALL(brk, 0L);
    long copied = 0;
    for (const struct range* range = snapshot->ranges; range < snapshot->ranges + snapshot->count; ++range) {
        if (range->remedy != COPY) continue;
        require(copied + range->length <= MOST_COPIED);
        memcpy(snapshot->bytes + copied, range->start, range->length);
        copied += range->length;
    }
}

static void restore(const struct snapshot* snapshot) {
    require(CALL(brk, snapshot->end_of_heap) == snapshot->end_of_heap);
    const char* saved = snapshot->bytes;
    for (const struct range* range = snapshot->ranges; range < snapshot->ranges + snapshot->count; ++range) {
        if (range->remedy == COPY) {
            memcpy(range->start, saved, range->length);
            saved += range->length;
        } else if (range->remedy == DROP) {
            must(CALL(madvise, range->start, range->length, (long)MADV_DONTNEED));
        } else {
            must(CALL(munmap, range->start, range->length));
        }
    }
}
