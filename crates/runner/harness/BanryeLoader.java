import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Defines a program's classes, with a few calls turned into those of BanryeHost. */
final class BanryeLoader extends ClassLoader {
    // Tags of the constant pool: The Java Virtual Machine Specification, section 4.4.
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    private static final int[] SIZE_BY_TAG = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final List<String> REDIRECTED = Arrays.asList("java/lang/System.exit", "java/lang/IO.readln");

    /** Each new loader is asked again for every class of the library that the program names. */
    private static final Map<String, Class<?>> LIBRARY = new ConcurrentHashMap<>();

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
            Class<?> known = LIBRARY.get(name);
            if (known == null) {
                known = getParent().loadClass(name);
                LIBRARY.put(name, known);
            }
            return known;
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /**
     * Whether a run can leave nothing in these classes, so that the next may use them again, with all that the
     * JVM has linked and compiled. Without an initialiser, a static field that is final holds a constant.
     */
    boolean isStateless() throws ClassNotFoundException {
        for (String name : classes.keySet()) {
            for (Field field : loadClass(name).getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                    return false;
                }
            }
        }
        return !mentions("<clinit>");
    }

    /** Whether any of its class files has this text in it. */
    boolean mentions(String text) {
        for (byte[] bytes : classes.values()) {
            if (new String(bytes, StandardCharsets.ISO_8859_1).contains(text)) {
                return true;
            }
        }
        return false;
    }

    /** The classes in a folder and its packages, by their full names. */
    static Map<String, byte[]> read(File folder) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        read(folder, "", classes);
        return classes;
    }

    private static void read(File folder, String prefix, Map<String, byte[]> classes) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                read(file, name + ".", classes);
            } else if (name.endsWith(".class")) {
                classes.put(name.substring(0, name.lastIndexOf('.')), redirect(Files.readAllBytes(file.toPath())));
            }
        }
    }

    /** Appends BanryeHost to the constant pool, and points each reference to a redirected method at it. */
    private static byte[] redirect(byte[] bytes) throws IOException {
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
                    && REDIRECTED.contains(nameAt(file, starts, start + 1) + "." + nameAt(file, starts, start + 3))) {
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
