import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;

/**
 * Calls a learner's method on the tokens on standard input (see src/arguments.rs), and prints its result
 * as JSON. The arguments are the class, the method, and how many parameters it has.
 */
public final class BanryeCall {
    public static void main(String[] names) throws Throwable {
        InputStream tokens = new BufferedInputStream(System.in);
        PrintStream result = System.out;
        System.setOut(System.err);
        Class<?> owner = Class.forName(names[0], false, Thread.currentThread().getContextClassLoader());
        Method method = find(owner, names[1], Integer.parseInt(names[2]));
        if (method == null) {
            throw new NoSuchMethodException(names[0] + "." + names[1] + " with " + names[2] + " parameters");
        }
        method.setAccessible(true);
        Object[] arguments = new Object[method.getParameterCount()];
        for (int at = 0; at < arguments.length; at++) {
            arguments[at] = read(tokens, method.getParameterTypes()[at]);
        }
        StringBuilder json = new StringBuilder();
        try {
            write(json, method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass()), arguments));
        } catch (InvocationTargetException wrapper) {
            throw withoutHarness(wrapper.getCause());
        }
        result.write(json.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        result.flush();
    }

    /** Of overloads with as many parameters, the public one is the entry. It may be in a nested class. */
    private static Method find(Class<?> owner, String name, int parameters) {
        Method found = null;
        for (Method method : owner.getDeclaredMethods()) {
            boolean fits = method.getName().equals(name) && method.getParameterCount() == parameters;
            if (fits && (found == null || Modifier.isPublic(method.getModifiers()))) {
                found = method;
            }
        }
        for (Class<?> nested : found == null ? owner.getDeclaredClasses() : new Class<?>[0]) {
            found = found == null ? find(nested, name, parameters) : found;
        }
        return found;
    }

    private static Object create(Class<?> owner) throws ReflectiveOperationException {
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static Throwable withoutHarness(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int own = frames.length;
        while (own > 0 && frames[own - 1].getClassName().matches("Banrye.*|.*\\.reflect\\..*|java\\.lang\\.Thread")) {
            own--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, own));
        return thrown;
    }

    private static String token(InputStream tokens) throws IOException {
        StringBuilder token = new StringBuilder();
        for (int next = tokens.read(); next > ' '; next = tokens.read()) {
            token.append((char) next);
        }
        return token.toString();
    }

    private static Object read(InputStream tokens, Class<?> type) throws IOException {
        String token = token(tokens);
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), Integer.parseInt(token));
            for (int at = 0; at < Array.getLength(array); at++) {
                Array.set(array, at, read(tokens, type.getComponentType()));
            }
            return array;
        }
        if (type == String.class) {
            byte[] bytes = new byte[Integer.parseInt(token)];
            for (int at = 0; at < bytes.length; at++) {
                bytes[at] = (byte) tokens.read();
            }
            tokens.read();
            return new String(bytes, StandardCharsets.UTF_8);
        }
        if (type == int.class || type == Integer.class) return Integer.valueOf(token);
        if (type == long.class || type == Long.class) return Long.valueOf(token);
        if (type == double.class || type == Double.class) return Double.valueOf(token);
        if (type == boolean.class || type == Boolean.class) return token.equals("1");
        throw new IllegalArgumentException("no argument can have the type " + type.getSimpleName());
    }

    private static void write(StringBuilder json, Object value) {
        if (value instanceof Collection) {
            write(json, ((Collection<?>) value).toArray());
        } else if (value != null && value.getClass().isArray()) {
            json.append('[');
            for (int at = 0; at < Array.getLength(value); at++) {
                write(json.append(at > 0 ? ", " : ""), Array.get(value, at));
            }
            json.append(']');
        } else if (value instanceof CharSequence || value instanceof Character) {
            json.append('"');
            for (char letter : value.toString().toCharArray()) {
                json.append(letter == '"' || letter == '\\' ? "\\" : "");
                json.append(letter < ' ' ? String.format("\\u%04x", (int) letter) : letter);
            }
            json.append('"');
        } else {
            json.append(value);
        }
    }
}
