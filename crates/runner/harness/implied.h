// What LeetCode puts before a source in C or C++. A macro asks for each part: see
// src/language/c/implied.rs.
#if defined(BANRYE_HEADERS) && defined(__cplusplus)
#include <bits/stdc++.h>
using namespace std;
#elif defined(BANRYE_HEADERS)
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#endif

#ifdef BANRYE_UTHASH
#include <uthash.h>
#endif

#ifdef BANRYE_LIST_NODE
struct ListNode {
    int val;
    struct ListNode* next;
#ifdef __cplusplus
    ListNode(int x = 0, ListNode* next = nullptr) : val(x), next(next) {}
#endif
};
#endif

#ifdef BANRYE_TREE_NODE
struct TreeNode {
    int val;
    struct TreeNode* left;
    struct TreeNode* right;
#ifdef __cplusplus
    TreeNode(int x = 0) : val(x), left(nullptr), right(nullptr) {}
    TreeNode(int x, TreeNode* left, TreeNode* right) : val(x), left(left), right(right) {}
#endif
};
#endif
