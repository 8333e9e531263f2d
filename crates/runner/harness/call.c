// Reads a function's arguments and prints its answer as JSON, for C and C++. The format of the
// arguments is in src/arguments.rs. The streams are taken before the learner's code can touch them,
// and what that code prints goes to standard error.
#include "call.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static FILE* arguments;
static FILE* answer;

// Not dup(): the linker would take a learner's array of that name for it.
static int copy(int descriptor) {
#ifdef _WIN32
    return _dup(descriptor);
#else
    return fcntl(descriptor, F_DUPFD, 3);
#endif
}

// A warm host forks at priority 101.
__attribute__((constructor(102))) static void take_streams(void) {
    arguments = fdopen(copy(0), "rb");
    answer = fdopen(copy(1), "wb");
    dup2(2, 1);
}

static void fail(const char* reason) {
    fprintf(stderr, "%s\n", reason);
    exit(1);
}

// The next token, which is not a string.
static const char* token(void) {
    // A decimal may be written without an exponent.
    static char text[512];
    size_t length = 0;
    for (int byte; (byte = getc(arguments)) > ' ' && length + 1 < sizeof text;) {
        text[length++] = (char)byte;
    }
    text[length] = 0;
    return text;
}

long long banrye_get_integer(void) { return strtoll(token(), NULL, 10); }
double banrye_get_decimal(void) { return strtod(token(), NULL); }

void banrye_get_bytes(char* bytes, long long length) {
    if (fread(bytes, 1, (size_t)length, arguments) == (size_t)length) getc(arguments);
}

char banrye_get_char(void) {
    char letter = 0;
    if (banrye_get_integer() != 1) fail("a char cannot hold a character outside ASCII");
    banrye_get_bytes(&letter, 1);
    return letter;
}

void banrye_emit(const char* text) { fputs(text, answer); }
void banrye_put_integer(long long value) { fprintf(answer, "%lld", value); }
void banrye_put_unsigned(unsigned long long value) { fprintf(answer, "%llu", value); }
void banrye_put_decimal(double value) { fprintf(answer, "%.17g", value); }

void banrye_put_bytes(const char* bytes, unsigned long long length) {
    putc('"', answer);
    for (unsigned long long at = 0; at < length; ++at) {
        const unsigned char byte = (unsigned char)bytes[at];
        if (byte == '"' || byte == '\\') putc('\\', answer);
        if (byte < ' ') {
            fprintf(answer, "\\u%04x", byte);
        } else {
            putc(byte, answer);
        }
    }
    putc('"', answer);
}

void banrye_finish(void) {
    putc('\n', answer);
    fflush(answer);
}

// An array of pointers that grows.
struct pointers {
    void** items;
    size_t length, room;
};

static void push(struct pointers* array, void* item) {
    if (array->length == array->room) {
        array->room = 2 * array->room + 16;
        array->items = realloc(array->items, array->room * sizeof item);
        if (!array->items) abort();
    }
    array->items[array->length++] = item;
}

void* banrye_get_list(const struct banrye_nodes* nodes) {
    void* head = NULL;
    void** end = &head;
    for (long long left = banrye_get_integer(); left > 0; --left) {
        *end = nodes->make((int)banrye_get_integer());
        end = nodes->link(*end, 0);
    }
    return head;
}

void* banrye_get_tree(const struct banrye_nodes* nodes) {
    void* root = NULL;
    // The links in the order in which the tokens fill them.
    struct pointers links = {0};
    push(&links, &root);
    const long long count = banrye_get_integer();
    for (long long at = 0; at < count; ++at) {
        const char* text = token();
        if (strcmp(text, "null") == 0 || (size_t)at >= links.length) continue;
        void* node = nodes->make((int)strtol(text, NULL, 10));
        *(void**)links.items[at] = node;
        push(&links, nodes->link(node, 0));
        push(&links, nodes->link(node, 1));
    }
    free(links.items);
    return root;
}

// Whether a node can be reached from itself. Subtrees that are only shared make no cycle.
//
// A depth-first walk that meets a cycle goes down for ever, and its path repeats. So, as in Floyd's
// method, some node on the path is the same as the one halfway to it.
static int has_cycle(void* first, const struct banrye_nodes* nodes, int sides) {
    // For each node on the path, the node and then the number of its sides that were followed.
    struct pointers path = {0};
    for (void* node = first; node || path.length > 0;) {
        if (node) {
            if (path.length > 0 && node == path.items[path.length / 4 * 2]) return 1;
            push(&path, node);
            push(&path, NULL);
        }
        void** last = &path.items[path.length - 2];
        const size_t side = (size_t)last[1];
        last[1] = (void*)(side + 1);
        node = side < (size_t)sides ? *nodes->link(last[0], (int)side) : NULL;
        if (side == (size_t)sides) path.length -= 2;
    }
    free(path.items);
    return 0;
}

void banrye_put_list(void* head, const struct banrye_nodes* nodes) {
    if (has_cycle(head, nodes, 1)) fail("the list has a cycle");
    banrye_emit("[");
    for (void* node = head; node; node = *nodes->link(node, 0)) {
        if (node != head) banrye_emit(", ");
        banrye_put_integer(nodes->value(node));
    }
    banrye_emit("]");
}

void banrye_put_tree(void* root, const struct banrye_nodes* nodes) {
    if (has_cycle(root, nodes, 2)) fail("the tree has a cycle");
    struct pointers levels = {0};
    push(&levels, root);
    banrye_emit("[");
    // What is left once every node is written is only nulls.
    for (size_t at = 0, waiting = root != NULL; waiting > 0; ++at) {
        void* node = levels.items[at];
        if (at > 0) banrye_emit(", ");
        if (!node) {
            banrye_emit("null");
            continue;
        }
        banrye_put_integer(nodes->value(node));
        --waiting;
        for (int side = 0; side < 2; ++side) {
            void* child = *nodes->link(node, side);
            push(&levels, child);
            waiting += child != NULL;
        }
    }
    banrye_emit("]");
    free(levels.items);
}
