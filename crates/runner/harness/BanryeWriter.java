import java.lang.reflect.Array;
import java.util.Collection;

/** Writes an answer as JSON. What is not of the type that was promised is written as it is, to be a wrong answer. */
final class BanryeWriter {
    private final StringBuilder json = new StringBuilder();

    static String json(Object answer, BanryeType type) throws ReflectiveOperationException {
        BanryeWriter writer = new BanryeWriter();
        writer.write(answer, type);
        return writer.json.toString();
    }

    private void write(Object value, BanryeType type) throws ReflectiveOperationException {
        boolean isNode = type.hasNodes() && type.element == null;
        if (isNode && value == null) {
            json.append("[]");
        } else if (isNode && value.getClass().getSimpleName().equals(type.kind)) {
            BanryeNodes nodes = new BanryeNodes(value.getClass());
            json.append(type.kind.equals("ListNode") ? nodes.fromList(value) : nodes.fromTree(value));
        } else if (value instanceof Collection) {
            write(((Collection<?>) value).toArray(), type);
        } else if (value != null && value.getClass().isArray()) {
            json.append('[');
            for (int at = 0, length = Array.getLength(value); at < length; at++) {
                json.append(at > 0 ? ", " : "");
                write(Array.get(value, at), type.element == null ? type : type.element);
            }
            json.append(']');
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeString(value.toString());
        } else {
            json.append(value);
        }
    }

    private void writeString(String text) {
        json.append('"');
        for (char letter : text.toCharArray()) {
            if (letter < ' ') {
                json.append(String.format("\\u%04x", (int) letter));
            } else {
                json.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        json.append('"');
    }
}
