// Turns tokens into the values of C, and those into JSON. This text follows the learner's source
// and call.h. It includes no header, whose names might clash with the learner's.

static char* banrye_get_string(void) {
    const long long length = banrye_get_integer();
    char* text = __builtin_calloc(length + 1, 1);
    banrye_get_bytes(text, length);
    return text;
}

static void banrye_put_string(const char* text) { banrye_put_bytes(text, __builtin_strlen(text)); }
static void banrye_put_char(char letter) { banrye_put_bytes(&letter, 1); }
static void banrye_put_truth(_Bool truth) { banrye_emit(truth ? "true" : "false"); }

#ifdef BANRYE_LIST
static void* banrye_list_node(int value) {
    struct ListNode* node = __builtin_calloc(1, sizeof *node);
    node->val = value;
    return node;
}
static long long banrye_list_value(void* node) { return ((struct ListNode*)node)->val; }
static void** banrye_list_link(void* node, int side) { return (void**)&((struct ListNode*)node)->next; }
static const struct banrye_nodes banrye_lists = {banrye_list_node, banrye_list_value, banrye_list_link};
#endif

#ifdef BANRYE_TREE
static void* banrye_tree_node(int value) {
    struct TreeNode* node = __builtin_calloc(1, sizeof *node);
    node->val = value;
    return node;
}
static long long banrye_tree_value(void* node) { return ((struct TreeNode*)node)->val; }
static void** banrye_tree_link(void* node, int side) {
    struct TreeNode* parent = node;
    return (void**)(side == 0 ? &parent->left : &parent->right);
}
static const struct banrye_nodes banrye_trees = {banrye_tree_node, banrye_tree_value, banrye_tree_link};
#endif
