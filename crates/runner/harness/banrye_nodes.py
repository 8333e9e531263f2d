"""LeetCode's linked lists and binary trees, from and to the lists that stand for them.

Nothing here recurses, so a structure may be as deep as it is large.
"""

from __future__ import annotations


class ListNode:
    def __init__(self, val: object = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: object = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def to_list(values: list[object], node_class: type[ListNode]) -> ListNode | None:
    head = None
    for value in reversed(values):
        node = node_class(value)
        node.next, head = head, node
    return head


def to_tree(values: list[object], node_class: type[TreeNode]) -> TreeNode | None:
    """The values are in level order, so each node's children are the next two that are not yet taken."""
    nodes = [None if value is None else node_class(value) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left = next(children, None)
            node.right = next(children, None)
    return nodes[0] if nodes else None


def from_list(head: ListNode | None) -> list[object]:
    values = []
    # Holding the nodes keeps their ids from being used again.
    seen: dict[int, ListNode] = {}
    while head is not None:
        if id(head) in seen:
            raise ValueError("the returned list has a cycle")
        seen[id(head)] = head
        values.append(head.val)
        head = head.next
    return values


def from_tree(root: TreeNode | None) -> list[object]:
    if has_cycle(root):
        raise ValueError("the returned tree has a cycle")
    level_order = [root]
    for node in level_order:
        if node is not None:
            level_order += (node.left, node.right)
    while level_order and level_order[-1] is None:
        level_order.pop()
    return [None if node is None else node.val for node in level_order]


def has_cycle(root: TreeNode | None) -> bool:
    """Whether a node is its own descendant. Two parents may share a subtree."""
    entered: dict[int, TreeNode] = {}
    finished: set[int] = set()
    pending = [(root, False)]
    while pending:
        node, is_leaving = pending.pop()
        if node is None or id(node) in finished:
            continue
        if is_leaving:
            finished.add(id(node))
        elif id(node) in entered:
            return True
        else:
            entered[id(node)] = node
            pending += ((node, True), (node.left, False), (node.right, False))
    return False
