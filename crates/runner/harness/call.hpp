// Turns tokens into the values of C++, and those into JSON. This text follows the learner's source
// and call.h, so it adds as few names as it can. The macros say what the signature has in it.
#include <string>
#include <vector>

namespace banrye {
inline void get(int& value) { value = static_cast<int>(banrye_get_integer()); }
inline void get(long long& value) { value = banrye_get_integer(); }
inline void get(double& value) { value = banrye_get_decimal(); }
inline void get(bool& value) { value = banrye_get_integer() != 0; }
inline void get(char& value) { value = banrye_get_char(); }
inline void get(std::string& value) {
    value.resize(banrye_get_integer());
    banrye_get_bytes(&value[0], value.size());
}

inline void put(bool value) { banrye_emit(value ? "true" : "false"); }
inline void put(int value) { banrye_put_integer(value); }
inline void put(long value) { banrye_put_integer(value); }
inline void put(long long value) { banrye_put_integer(value); }
inline void put(unsigned value) { banrye_put_unsigned(value); }
inline void put(unsigned long value) { banrye_put_unsigned(value); }
inline void put(unsigned long long value) { banrye_put_unsigned(value); }
inline void put(double value) { banrye_put_decimal(value); }
inline void put(long double value) { banrye_put_decimal(static_cast<double>(value)); }
inline void put(const std::string& value) { banrye_put_bytes(value.data(), value.size()); }
inline void put(const char* value) { put(std::string(value)); }
#ifdef BANRYE_CHAR_ANSWER
inline void put(char value) { banrye_put_bytes(&value, 1); }
#endif

// A node of the learner's own may have any of these constructors. The first that fits is chosen.
template <int Rank> struct rank : rank<Rank - 1> {};
template <> struct rank<0> {};
template <class Node> auto blank(rank<3>) -> decltype(new Node()) { return new Node(); }
template <class Node> auto blank(rank<2>) -> decltype(new Node(int())) { return new Node(int()); }
template <class Node> auto blank(rank<1>) -> decltype(new Node(0, nullptr)) { return new Node(0, nullptr); }
template <class Node> Node* blank(rank<0>) { return new Node(0, nullptr, nullptr); }

#ifdef BANRYE_LIST
static const banrye_nodes lists = {
    [](int value) -> void* {
        ListNode* node = blank<ListNode>(rank<3>());
        node->val = value;
        node->next = nullptr;
        return node;
    },
    [](void* node) -> long long { return static_cast<ListNode*>(node)->val; },
    [](void* node, int) { return reinterpret_cast<void**>(&static_cast<ListNode*>(node)->next); },
};
inline void get(ListNode*& head) { head = static_cast<ListNode*>(banrye_get_list(&lists)); }
inline void put(const ListNode* head) { banrye_put_list(const_cast<ListNode*>(head), &lists); }
#endif

#ifdef BANRYE_TREE
static const banrye_nodes trees = {
    [](int value) -> void* {
        TreeNode* node = blank<TreeNode>(rank<3>());
        node->val = value;
        node->left = node->right = nullptr;
        return node;
    },
    [](void* node) -> long long { return static_cast<TreeNode*>(node)->val; },
    [](void* node, int side) {
        TreeNode* parent = static_cast<TreeNode*>(node);
        return reinterpret_cast<void**>(side == 0 ? &parent->left : &parent->right);
    },
};
inline void get(TreeNode*& root) { root = static_cast<TreeNode*>(banrye_get_tree(&trees)); }
inline void put(const TreeNode* root) { banrye_put_tree(const_cast<TreeNode*>(root), &trees); }
#endif

template <class Element> void get(std::vector<Element>& values) {
    const long long length = banrye_get_integer();
    // With no room to spare, a sanitizer sees a read just past the end.
    values.reserve(length);
    for (long long at = 0; at < length; ++at) {
        Element value;
        get(value);
        values.push_back(static_cast<Element&&>(value));
    }
}

template <class Element> void put(const std::vector<Element>& values) {
    const char* separator = "";
    banrye_emit("[");
    for (const Element& value : values) {
        banrye_emit(separator);
        put(value);
        separator = ", ";
    }
    banrye_emit("]");
}
}  // namespace banrye
