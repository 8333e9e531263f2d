import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Calls a learner's method on the tokens on standard input, and prints its answer as JSON.
 *
 * <p>Usage: BanryeCall CLASS METHOD CHANGED ANSWER PARAMETER...
 *
 * <p>CHANGED is the position of the argument that holds the answer, or -1 for the result. The rest are types.
 */
public final class BanryeCall {
    public static void main(String[] words) throws Throwable {
        Class<?> owner = Class.forName(words[0], false, Thread.currentThread().getContextClassLoader());
        int changed = Integer.parseInt(words[2]);
        BanryeType answerType = BanryeType.parse(words[3]);
        List<BanryeType> parameters = new ArrayList<>();
        for (int at = 4; at < words.length; at++) {
            parameters.add(BanryeType.parse(words[at]));
        }
        PrintStream result = System.out;
        System.setOut(System.err);
        try {
            Method method = find(owner, words[1], parameters);
            Object[] arguments = new BanryeReader(System.in).readAll(parameters, method.getGenericParameterTypes());
            Object returned = invoke(method, arguments);
            String json = BanryeWriter.json(changed < 0 ? returned : arguments[changed], answerType);
            result.write((json + '\n').getBytes(StandardCharsets.UTF_8));
            result.flush();
        } catch (InvocationTargetException wrapper) {
            throw withoutHarness(wrapper.getCause());
        } catch (NoSuchMethodException | IllegalStateException fault) {
            throw withoutHarness(fault);
        }
    }

    /** The method may be in a nested class. Of overloads that fit, the public one is the entry. */
    private static Method find(Class<?> outermost, String name, List<BanryeType> parameters) throws NoSuchMethodException {
        List<Class<?>> owners = new ArrayList<>();
        owners.add(outermost);
        for (int at = 0; at < owners.size(); at++) {
            Method found = null;
            for (Method method : owners.get(at).getDeclaredMethods()) {
                boolean fits = method.getName().equals(name) && takes(method, parameters);
                if (fits && (found == null || Modifier.isPublic(method.getModifiers()))) {
                    found = method;
                }
            }
            if (found != null) {
                return found;
            }
            Collections.addAll(owners, owners.get(at).getDeclaredClasses());
        }
        String list = parameters.toString();
        throw new NoSuchMethodException(outermost.getName() + "." + name + "(" + list.substring(1, list.length() - 1) + ")");
    }

    private static boolean takes(Method method, List<BanryeType> parameters) {
        Type[] declared = method.getGenericParameterTypes();
        boolean fits = declared.length == parameters.size();
        for (int at = 0; fits && at < declared.length; at++) {
            fits = parameters.get(at).fits(declared[at]);
        }
        return fits;
    }

    private static Object invoke(Method method, Object[] arguments) throws ReflectiveOperationException {
        Object receiver = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            receiver = constructor.newInstance();
        }
        method.setAccessible(true);
        return method.invoke(receiver, arguments);
    }

    private static Throwable withoutHarness(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int own = frames.length;
        while (own > 0 && frames[own - 1].getClassName().matches("Banrye.*|.*\\.reflect\\..*|java\\.lang\\.(Thread|Class)")) {
            own--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, own));
        return thrown;
    }
}
