// The streams of a function's harness. They are taken before the learner's code can touch them, and what
// that code prints goes to standard error.
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

namespace banrye {
static FILE* arguments;
static FILE* result;

// Not dup(): the linker would take a learner's array of that name for it.
static int copy(int descriptor) {
#ifdef _WIN32
    return _dup(descriptor);
#else
    return fcntl(descriptor, F_DUPFD, 3);
#endif
}

__attribute__((constructor(101))) static void take_streams() {
    arguments = fdopen(copy(0), "rb");
    result = fdopen(copy(1), "wb");
    dup2(2, 1);
}

char byte() { return static_cast<char>(getc(arguments)); }

long long integer() {
    long long value = 0;
    if (fscanf(arguments, "%lld", &value) == 1) byte();
    return value;
}

double decimal() {
    double value = 0;
    if (fscanf(arguments, "%lf", &value) == 1) byte();
    return value;
}

void emit(const char* text) { fputs(text, result); }
void put(long long value) { fprintf(result, "%lld", value); }
void put(unsigned long long value) { fprintf(result, "%llu", value); }
void put(double value) { fprintf(result, "%.17g", value); }

void quote(const char* text, unsigned long long length) {
    putc('"', result);
    for (unsigned long long at = 0; at < length; ++at) {
        const unsigned char letter = static_cast<unsigned char>(text[at]);
        if (letter == '"' || letter == '\\') putc('\\', result);
        fprintf(result, letter < ' ' ? "\\u%04x" : "%c", letter);
    }
    putc('"', result);
}

void finish() {
    putc('\n', result);
    fflush(result);
}
}  // namespace banrye
