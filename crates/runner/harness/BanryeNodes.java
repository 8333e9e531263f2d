import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * LeetCode's linked lists and binary trees, from and to the lists that stand for them. The class of the
 * nodes may be the learner's own, so it is known only by the names of its fields. Nothing here recurses.
 */
final class BanryeNodes {
    private final Class<?> nodeClass;
    private final Field value;
    private Constructor<?> constructor;
    private Object[] zeros;

    BanryeNodes(Class<?> nodeClass) throws NoSuchFieldException {
        this.nodeClass = nodeClass;
        value = field("val");
    }

    Object toList(Integer[] values) throws ReflectiveOperationException {
        Field next = field("next");
        Object head = null;
        for (int at = values.length - 1; at >= 0; at--) {
            Object node = node(values[at]);
            next.set(node, head);
            head = node;
        }
        return head;
    }

    /** The values are in level order, so each node's children are the next two that are not yet taken. */
    Object toTree(Integer[] values) throws ReflectiveOperationException {
        Field[] sides = {field("left"), field("right")};
        Object[] nodes = new Object[values.length];
        for (int at = 0; at < nodes.length; at++) {
            nodes[at] = values[at] == null ? null : node(values[at]);
        }
        int taken = 1;
        for (Object node : nodes) {
            for (Field side : sides) {
                if (node != null && taken < nodes.length) {
                    side.set(node, nodes[taken++]);
                }
            }
        }
        return nodes.length == 0 ? null : nodes[0];
    }

    List<Object> fromList(Object head) throws ReflectiveOperationException {
        Field next = field("next");
        refuseCycle("list", head, next);
        List<Object> values = new ArrayList<>();
        for (Object node = head; node != null; node = next.get(node)) {
            values.add(value.get(node));
        }
        return values;
    }

    List<Object> fromTree(Object root) throws ReflectiveOperationException {
        Field left = field("left"), right = field("right");
        refuseCycle("tree", root, left, right);
        List<Object> levels = new ArrayList<>();
        levels.add(root);
        int length = 0;
        for (int at = 0; at < levels.size(); at++) {
            Object node = levels.get(at);
            if (node != null) {
                levels.set(at, value.get(node));
                levels.add(left.get(node));
                levels.add(right.get(node));
                length = at + 1;
            }
        }
        return levels.subList(0, length);
    }

    /** Fails if a node is its own descendant. Two parents may share a subtree. */
    private static void refuseCycle(String what, Object root, Field... links) throws IllegalAccessException {
        // A node is on the path until all of its links have been followed, and it has been met once more.
        Map<Object, Integer> steps = new IdentityHashMap<>();
        Deque<Object> path = new ArrayDeque<>();
        steps.put(root, 0);
        path.push(root);
        while (!path.isEmpty()) {
            int step = steps.get(path.peek());
            steps.put(path.peek(), step + 1);
            if (step == links.length) {
                path.pop();
                continue;
            }
            Object child = links[step].get(path.peek());
            if (child == null) {
                continue;
            }
            Integer childSteps = steps.putIfAbsent(child, 0);
            if (childSteps == null) {
                path.push(child);
            } else if (childSteps <= links.length) {
                throw new IllegalStateException("the returned " + what + " has a cycle");
            }
        }
    }

    /** Its shortest constructor is called on zeros and nulls. */
    private Object node(int number) throws ReflectiveOperationException {
        if (constructor == null) {
            for (Constructor<?> other : nodeClass.getDeclaredConstructors()) {
                if (constructor == null || other.getParameterCount() < constructor.getParameterCount()) {
                    constructor = other;
                }
            }
            constructor.setAccessible(true);
            zeros = new Object[constructor.getParameterCount()];
            for (int at = 0; at < zeros.length; at++) {
                zeros[at] = Array.get(Array.newInstance(constructor.getParameterTypes()[at], 1), 0);
            }
        }
        Object node = constructor.newInstance(zeros);
        value.set(node, number);
        return node;
    }

    private Field field(String name) throws NoSuchFieldException {
        Field field = nodeClass.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
