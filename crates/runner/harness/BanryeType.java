import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;

/** A type of the problem's signature, such as `int[][]`, and the Java types that can stand for it. */
final class BanryeType {
    /** A problem may say `int` where a program says `long`, or has 0 and 1 for a `boolean`. */
    private static final List<Class<?>> SCALARS = Arrays.asList(
            int.class, Integer.class, long.class, Long.class, double.class, Double.class, boolean.class, Boolean.class);

    final String kind;
    /** Null unless it is an array. */
    final BanryeType element;

    private BanryeType(String kind, BanryeType element) {
        this.kind = kind;
        this.element = element;
    }

    static BanryeType parse(String text) {
        if (!text.endsWith("[]")) {
            return new BanryeType(text, null);
        }
        BanryeType element = parse(text.substring(0, text.length() - 2));
        return new BanryeType(element.kind, element);
    }

    boolean hasNodes() {
        return kind.equals("ListNode") || kind.equals("TreeNode");
    }

    /** Any level of an array may be declared as an array or as a list. */
    boolean fits(Type declared) {
        Class<?> erased = classFor(declared);
        if (element != null) {
            boolean isSequence = erased.isArray() || Iterable.class.isAssignableFrom(erased);
            return isSequence && element.fits(elementOf(declared));
        }
        if (hasNodes()) {
            return erased.getSimpleName().equals(kind);
        }
        if (kind.equals("char") || kind.equals("String")) {
            boolean isCharacter = erased == char.class || erased == Character.class;
            return erased.isAssignableFrom(String.class) || isCharacter && kind.equals("char");
        }
        return SCALARS.contains(erased);
    }

    /** The class that is declared, or the usual one where any object would do, as in a raw list. */
    Class<?> classFor(Type declared) {
        Class<?> erased = erase(declared);
        if (erased != Object.class) return erased;
        if (element != null) return List.class;
        switch (kind) {
            case "int": return Integer.class;
            case "long": return Long.class;
            case "double": return Double.class;
            case "boolean": return Boolean.class;
            case "char": return Character.class;
            default: return String.class;
        }
    }

    static Type elementOf(Type sequence) {
        Type type = bound(sequence);
        if (type instanceof ParameterizedType) return ((ParameterizedType) type).getActualTypeArguments()[0];
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        return erase(type).isArray() ? erase(type).getComponentType() : Object.class;
    }

    private static Class<?> erase(Type declared) {
        Type type = bound(declared);
        if (type instanceof ParameterizedType) return (Class<?>) ((ParameterizedType) type).getRawType();
        if (type instanceof GenericArrayType) return Array.newInstance(erase(elementOf(type)), 0).getClass();
        return (Class<?>) type;
    }

    /** Kotlin compiles a list of lists to `List<? extends List<Integer>>`. */
    private static Type bound(Type type) {
        if (type instanceof WildcardType) return bound(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof TypeVariable) return bound(((TypeVariable<?>) type).getBounds()[0]);
        return type;
    }

    @Override
    public String toString() {
        return element == null ? kind : element + "[]";
    }
}
