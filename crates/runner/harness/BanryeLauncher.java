import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Enters a class as the `java` command does. What that would refuse is a ReflectiveOperationException here. */
final class BanryeLauncher {
    /** Since Java 25, `main` need not be public or static, and need have no parameter. */
    private static final boolean IS_LENIENT = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

    static void launch(Class<?> owner, String[] arguments) throws ReflectiveOperationException {
        Method main = find(owner, String[].class);
        if (main == null && IS_LENIENT) {
            main = find(owner);
        }
        if (main == null) {
            throw new NoSuchMethodException("main");
        }
        Object receiver = Modifier.isStatic(main.getModifiers()) ? null : create(owner);
        main.setAccessible(true);
        main.invoke(receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }

    private static Method find(Class<?> owner, Class<?>... parameters) {
        for (Class<?> holder = owner; holder != null; holder = holder.getSuperclass()) {
            try {
                Method main = holder.getDeclaredMethod("main", parameters);
                int modifiers = main.getModifiers();
                boolean isClassic = Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers);
                boolean isOpen = IS_LENIENT ? !Modifier.isPrivate(modifiers) : isClassic;
                return isOpen && main.getReturnType() == void.class ? main : null;
            } catch (NoSuchMethodException absent) {
                // It may be inherited.
            }
        }
        return null;
    }

    private static Object create(Class<?> owner) throws ReflectiveOperationException {
        Constructor<?> constructor = owner.getDeclaredConstructor();
        if (Modifier.isPrivate(constructor.getModifiers())) {
            throw new IllegalAccessException("the constructor is private");
        }
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
