import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A value as a list of numbers and brackets, which is quicker to make and compare than its JSON. */
final class TilesharkValue {
    private static final int MOST_NUMBERS = 2000, MOST_TOKENS = 20000, MOST_ELEMENTS = 32768, MOST_NESTING = 8;
    /** An array this long was sized for the largest board, and is trimmed. */
    private static final int ROOMY = 20;
    private static final long OPEN = Long.MIN_VALUE + 1, CLOSE = OPEN + 1, NULL = OPEN + 2;
    private static final Map<Class<?>, Field[]> FIELDS = new HashMap<>();

    private long[] tokens = new long[4];
    private int size, numbers, nulls, nesting;
    /** How many elements were looked at, zeros too. */
    int elements;

    /** The fields of the program's own classes, and of Point, in the order of declaration. */
    static Field[] fieldsOf(Class<?> type) {
        Field[] known = FIELDS.get(type);
        if (known != null) return known;
        List<Field> fields = new ArrayList<>();
        if (type.getClassLoader() == TilesharkValue.class.getClassLoader()) {
            fields.addAll(Arrays.asList(fieldsOf(type.getSuperclass())));
            for (Field field : type.getDeclaredFields()) {
                if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
                field.setAccessible(true);
                fields.add(field);
            }
        } else if (type.getName().endsWith(".awt.Point")) {
            fields.addAll(Arrays.asList(type.getFields()));
        }
        FIELDS.put(type, fields.toArray(new Field[0]));
        return FIELDS.get(type);
    }

    static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException denied) {
            return null;
        }
    }

    void read(Object value) {
        size = numbers = nulls = nesting = elements = 0;
        add(value);
    }

    boolean isTooLarge() {
        return numbers > MOST_NUMBERS || size > MOST_TOKENS || elements > MOST_ELEMENTS || nesting > MOST_NESTING;
    }

    boolean isWorthReporting() {
        return !isTooLarge() && (numbers > 0 || nulls == 0);
    }

    /** Takes on another value, and says whether that was a change. */
    boolean become(TilesharkValue other) {
        int same = 0;
        while (same < size && same < other.size && tokens[same] == other.tokens[same]) same++;
        if (same == size && same == other.size) return false;
        size = other.size;
        tokens = Arrays.copyOf(other.tokens, size);
        return true;
    }

    void writeTo(StringBuilder json) {
        for (int i = 0; i < size; i++) {
            long token = tokens[i];
            if (i > 0 && token != CLOSE && tokens[i - 1] != OPEN) json.append(',');
            if (token == OPEN) json.append('[');
            else if (token == CLOSE) json.append(']');
            else if (token == NULL) json.append("null");
            else json.append(token);
        }
    }

    private void put(long token) {
        if (size == tokens.length) tokens = Arrays.copyOf(tokens, 2 * size);
        tokens[size++] = token;
    }

    private void addNumber(long number) {
        numbers++;
        put(number);
    }

    private void addNull() {
        nulls++;
        put(NULL);
    }

    private void add(Object value) {
        if (value instanceof Integer) addNumber((Integer) value);
        else if (value instanceof int[]) addInts((int[]) value);
        else if (value instanceof Object[]) addAll((Object[]) value);
        else if (value instanceof Boolean) addNumber((Boolean) value ? 1 : 0);
        else if (value == null || value instanceof Double || value instanceof Float) addNull();
        else if (value instanceof Number) addNumber(((Number) value).longValue());
        else if (value instanceof Character) addNumber((Character) value);
        else if (value instanceof Enum) addNumber(((Enum<?>) value).ordinal());
        else if (value instanceof Collection) addAll(((Collection<?>) value).toArray());
        else if (value instanceof Map) add(((Map<?, ?>) value).entrySet());
        else if (value instanceof Map.Entry) addEntry((Map.Entry<?, ?>) value);
        else if (value.getClass().isArray()) addPrimitives(value);
        else addFields(value);
    }

    private void addInts(int[] values) {
        int length = values.length;
        elements += length;
        if (isTooLarge()) return;
        while (values.length >= ROOMY && length > 0 && values[length - 1] == 0) length--;
        put(OPEN);
        for (int i = 0; i < length; i++) addNumber(values[i]);
        put(CLOSE);
    }

    private void addPrimitives(Object array) {
        int length = Array.getLength(array);
        if (length > MOST_ELEMENTS) elements += length;
        if (isTooLarge()) return;
        Object[] values = new Object[length];
        // Array.get is slow, and programs keep whole grids of flags.
        boolean[] flags = array instanceof boolean[] ? (boolean[]) array : null;
        for (int i = 0; i < length; i++) values[i] = flags != null ? (Object) flags[i] : Array.get(array, i);
        addAll(values);
    }

    private void addEntry(Map.Entry<?, ?> entry) {
        addAll(new Object[] {entry.getKey(), entry.getValue()});
    }

    private void addFields(Object object) {
        Field[] fields = fieldsOf(object.getClass());
        Object[] values = new Object[fields.length];
        for (int i = 0; i < fields.length; i++) values[i] = get(fields[i], object);
        if (fields.length == 0) addNull();
        else addAll(values);
    }

    private void addAll(Object[] values) {
        elements += values.length;
        nesting++;
        put(OPEN);
        for (int i = 0; i < values.length && !isTooLarge(); i++) add(values[i]);
        // Objects that point at each other never end, and `nesting` must keep saying so.
        if (nesting > MOST_NESTING) return;
        while (values.length >= ROOMY) {
            if (tokens[size - 1] == 0) numbers--;
            else if (tokens[size - 1] == CLOSE && tokens[size - 2] == OPEN) size--;
            else break;
            size--;
        }
        put(CLOSE);
        nesting--;
    }
}
