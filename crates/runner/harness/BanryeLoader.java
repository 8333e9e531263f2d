import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;

/** Defines a program's classes for one input, with System.exit turned into BanryeHost.exit. */
final class BanryeLoader extends ClassLoader {
    // Tags of the constant pool: The Java Virtual Machine Specification, section 4.4.
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    private static final int[] SIZE_BY_TAG = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final Map<String, byte[]> classes;

    BanryeLoader(Map<String, byte[]> classes) {
        super(BanryeLoader.class.getClassLoader());
        this.classes = classes;
    }

    /** The program's own classes are not looked for in the parent first, which would be slow. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    static Map<String, byte[]> read(File folder) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        for (File file : folder.listFiles((parent, name) -> name.endsWith(".class"))) {
            classes.put(file.getName().replace(".class", ""), redirectExit(Files.readAllBytes(file.toPath())));
        }
        return classes;
    }

    /** Appends BanryeHost to the constant pool, and points each reference to System.exit at it. */
    private static byte[] redirectExit(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] starts = new int[count];
        for (int index = 1; index < count; index++) {
            int tag = bytes[end];
            starts[index] = end;
            end += 1 + SIZE_BY_TAG[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        for (int start : starts) {
            if (start > 0
                    && bytes[start] == METHOD
                    && nameAt(file, starts, start + 1).equals("java/lang/System")
                    && nameAt(file, starts, start + 3).equals("exit")) {
                file.putChar(start + 1, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        out.write(UTF8);
        out.writeUTF("BanryeHost");
        out.write(CLASS);
        out.writeChar(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    /** The name of the class, or of the name-and-type, whose index stands at an offset. */
    private static String nameAt(ByteBuffer file, int[] starts, int offset) {
        int text = starts[file.getChar(starts[file.getChar(offset)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }
}
