import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;

/** Makes a method's arguments from the tokens that src/arguments.rs writes. */
final class BanryeReader {
    private final InputStream input;
    private final byte[] buffer = new byte[4096];
    private int position, end;

    BanryeReader(InputStream input) {
        this.input = input;
    }

    Object[] readAll(List<BanryeType> types, Type[] declared) throws IOException, ReflectiveOperationException {
        Object[] arguments = new Object[declared.length];
        for (int at = 0; at < arguments.length; at++) {
            arguments[at] = read(types.get(at), declared[at]);
        }
        return arguments;
    }

    private Object read(BanryeType type, Type declared) throws IOException, ReflectiveOperationException {
        Class<?> wanted = type.classFor(declared);
        if (type.element != null) return readSequence(type.element, BanryeType.elementOf(declared), wanted);
        if (type.kind.equals("ListNode")) return new BanryeNodes(wanted).toList(readNodeValues());
        if (type.kind.equals("TreeNode")) return new BanryeNodes(wanted).toTree(readNodeValues());
        if (wanted == int.class || wanted == Integer.class) return Integer.valueOf(token());
        if (wanted == long.class || wanted == Long.class) return Long.valueOf(token());
        if (wanted == double.class || wanted == Double.class) return Double.valueOf(token());
        if (wanted == boolean.class || wanted == Boolean.class) return token().equals("1");
        if (wanted == char.class || wanted == Character.class) return readString().charAt(0);
        return readString();
    }

    private Object readSequence(BanryeType element, Type declared, Class<?> wanted) throws IOException, ReflectiveOperationException {
        int length = Integer.parseInt(token());
        if (wanted.isArray()) {
            Object array = Array.newInstance(wanted.getComponentType(), length);
            for (int at = 0; at < length; at++) {
                Array.set(array, at, read(element, declared));
            }
            return array;
        }
        Collection<Object> collection = emptyCollection(wanted);
        for (int at = 0; at < length; at++) {
            collection.add(read(element, declared));
        }
        return collection;
    }

    @SuppressWarnings("unchecked")
    private static Collection<Object> emptyCollection(Class<?> wanted) throws ReflectiveOperationException {
        if (wanted.isAssignableFrom(ArrayList.class)) return new ArrayList<>();
        if (wanted.isAssignableFrom(LinkedList.class)) return new LinkedList<>();
        return (Collection<Object>) wanted.getConstructor().newInstance();
    }

    private Integer[] readNodeValues() throws IOException {
        Integer[] values = new Integer[Integer.parseInt(token())];
        for (int at = 0; at < values.length; at++) {
            String token = token();
            values[at] = token.equals("null") ? null : Integer.valueOf(token);
        }
        return values;
    }

    private String readString() throws IOException {
        byte[] bytes = new byte[Integer.parseInt(token())];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = nextByte();
        }
        nextByte();
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private String token() throws IOException {
        StringBuilder token = new StringBuilder();
        for (byte next = nextByte(); next != ' '; next = nextByte()) {
            token.append((char) next);
        }
        return token.toString();
    }

    private byte nextByte() throws IOException {
        if (position == end) {
            position = 0;
            end = input.read(buffer);
            if (end < 0) {
                throw new IOException("the arguments end too soon");
            }
        }
        return buffer[position++];
    }
}
