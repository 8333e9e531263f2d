// What call.c does for the `main` that calls a learner's function, in C or C++.
#ifdef __cplusplus
extern "C" {
#endif

// How to handle the nodes of a list or a tree, whose type may be the learner's own.
struct banrye_nodes {
    // A node with no links.
    void* (*make)(int value);
    long long (*value)(void* node);
    // Where `next` or `left` is kept, or on side 1 `right`.
    void** (*link)(void* node, int side);
};

long long banrye_get_integer(void);
double banrye_get_decimal(void);
char banrye_get_char(void);
// Reads the bytes of a string, after its length.
void banrye_get_bytes(char* bytes, long long length);
void* banrye_get_list(const struct banrye_nodes* nodes);
void* banrye_get_tree(const struct banrye_nodes* nodes);

void banrye_emit(const char* text);
void banrye_put_integer(long long value);
void banrye_put_unsigned(unsigned long long value);
void banrye_put_decimal(double value);
void banrye_put_bytes(const char* bytes, unsigned long long length);
void banrye_put_list(void* head, const struct banrye_nodes* nodes);
void banrye_put_tree(void* root, const struct banrye_nodes* nodes);
void banrye_finish(void);

#ifdef __cplusplus
}
#endif
