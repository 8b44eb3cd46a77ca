import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * One call of one of the program's methods. It keeps the call's variables and writes the sightings
 * (see src/diagnosis/recording). This class is added to a learner's program, and keeps to Java 8.
 */
final class TilesharkCall {
    private static final int MOST_CALLS = 500, MOST_OUTPUT = 24_000_000, BUFFER = 60_000;
    /** Bounds the time: about this many elements are looked at in a whole recording. */
    private static final long MOST_WORK = 2_000_000_000L;

    private static final Object LOCK = new Object();
    private static final StringBuilder OUTPUT = new StringBuilder();
    private static final FileOutputStream STDERR = new FileOutputStream(FileDescriptor.err);
    private static final List<Variable> GLOBALS = new ArrayList<>();
    private static final TilesharkValue READING = new TilesharkValue();
    /** The last lines of the calls that an exception has ended. They return if it is caught. */
    private static final List<Integer> UNWOUND = new ArrayList<>();

    /** Only the innermost call is heard, so a second thread cannot mix up the sightings. */
    private static TilesharkCall running;
    private static boolean hasStarted, isOver, isReading;
    private static String lastWords;
    private static long written, work, steps;

    private final TilesharkCall caller = running;
    private final Thread thread = Thread.currentThread();
    private final int depth = caller == null ? 1 : caller.depth + 1;
    private final List<Variable> locals = new ArrayList<>(), fields = new ArrayList<>();
    /** The statement that is running, and whether it may have changed a variable. */
    private int line;
    private boolean mayHaveWritten, hasReturned;
    private Object result;

    private static final class Variable {
        final String name;
        /** The value; for a field, the object that has it. */
        Object value;
        Field field;
        /** Where a static field is declared. */
        int line;
        TilesharkValue reported;
        boolean isTooLarge;

        Variable(String name, Object value, Field field) {
            this.name = name;
            this.value = value;
            this.field = field;
        }

        void report(String kind, int line) {
            if (isTooLarge) return;
            read(field == null ? value : TilesharkValue.get(field, value));
            isTooLarge = READING.isTooLarge();
            if (!READING.isWorthReporting()) {
                if (reported == null) return;
                READING.read(null);
            }
            if (reported == null) reported = new TilesharkValue();
            if (reported.become(READING)) sight(kind + " " + line + " " + name, reported);
        }
    }

    private static void read(Object value) {
        // A collection of the program's own runs its code when it is read.
        isReading = true;
        try {
            READING.read(value);
        } catch (RuntimeException halfBuilt) {
            READING.read(null);
        }
        isReading = false;
        work += READING.elements + 10;
    }

    private static void sight(String words, TilesharkValue value) {
        if (isOver) return;
        lastWords = words;
        OUTPUT.append((char) 0x1e).append(words);
        if (value != null) value.writeTo(OUTPUT.append(' '));
        OUTPUT.append('\n');
        if (OUTPUT.length() > BUFFER) flush();
    }

    private static void flush() {
        synchronized (LOCK) {
            try {
                STDERR.write(OUTPUT.toString().getBytes(StandardCharsets.UTF_8));
            } catch (IOException closed) {
                isOver = true;
            }
            written += OUTPUT.length();
            OUTPUT.setLength(0);
        }
    }

    private static void finish(String words) {
        sight(words, null);
        flush();
        isOver = true;
    }

    /** Called when a class has been initialised, once for each of its static fields. */
    static void global(Class<?> type, String name, int line) {
        synchronized (LOCK) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.getName().equals(name)) continue;
                field.setAccessible(true);
                boolean isTaken = false;
                for (Variable other : GLOBALS) isTaken |= other.name.equals(name);
                Variable global = new Variable(isTaken ? type.getSimpleName() + "." + name : name, null, field);
                global.line = line;
                GLOBALS.add(global);
                if (running != null && !isReading) global.report("global", line);
            }
        }
    }

    TilesharkCall(int definedAt, String name, boolean isMain) {
        synchronized (LOCK) {
            if (isMain && !hasStarted) {
                hasStarted = true;
                Runtime.getRuntime().addShutdownHook(new Thread(TilesharkCall::flush));
            }
            if (depth > MOST_CALLS) finish("cut");
            if (!hasStarted || isOver || isReading) return;
            if (caller != null) caller.lookForChanges();
            sight("call " + (caller == null ? 0 : caller.line) + " " + definedAt + " " + name, null);
            running = this;
            line = definedAt;
            mayHaveWritten = true;
            if (caller == null) for (Variable global : GLOBALS) global.report("global", global.line);
        }
    }

    private boolean isHeard() {
        return running == this && !isOver;
    }

    private void lookForChanges() {
        for (int lastLine : UNWOUND) sight("return " + lastLine, null);
        UNWOUND.clear();
        if (!mayHaveWritten) return;
        for (Variable local : locals) if (local != null) local.report("local", line);
        for (Variable field : fields) field.report("local", line);
        for (Variable global : GLOBALS) global.report("global", line);
        if (written > MOST_OUTPUT || work > MOST_WORK) finish("cut");
    }

    /** Watches the fields of `this`. `localNames` is like " x y ": such fields become `this.x`. */
    void owner(Object owner, String localNames) {
        synchronized (LOCK) {
            if (!isHeard()) return;
            for (Field field : TilesharkValue.fieldsOf(owner.getClass())) {
                String name = field.getName();
                fields.add(new Variable(localNames.contains(" " + name + " ") ? "this." + name : name, owner, field));
            }
        }
    }

    /** A local variable was declared or assigned. `index` counts the ones in scope before it. */
    void set(int index, String name, Object value) {
        synchronized (LOCK) {
            if (!isHeard()) return;
            while (locals.size() <= index) locals.add(null);
            if (locals.get(index) == null) locals.set(index, new Variable(name, value, null));
            Variable local = locals.get(index);
            local.value = value;
            local.isTooLarge = false;
            if (!mayHaveWritten) local.report("local", line);
        }
    }

    /** Reports what was changed so far, and goes on to `line`. True, so that it fits in a condition. */
    boolean step(int line, boolean mayWrite, int localsInScope) {
        synchronized (LOCK) {
            if (!isHeard()) return true;
            while (locals.size() > localsInScope) locals.remove(locals.size() - 1);
            lookForChanges();
            this.line = line;
            mayHaveWritten = mayWrite;
            // A program that hangs is killed, and what is still in the buffer would be lost.
            if (++steps % 65536 == 0) flush();
            return true;
        }
    }

    /** A `loop`, a `branch` or a `print`. Turns in which nothing happens are reported once. */
    void mark(String words) {
        synchronized (LOCK) {
            if (isHeard() && !words.equals(lastWords)) sight(words, null);
        }
    }

    <T> T returns(T value) {
        hasReturned = true;
        result = value;
        return value;
    }

    void threw(Throwable thrown) {
        synchronized (LOCK) {
            if (!isHeard()) return;
            if (UNWOUND.isEmpty()) lookForChanges();
            UNWOUND.add(line);
            resumeCaller();
            if (caller == null || caller.thread != thread) finish("crash " + lineOf(thrown));
        }
    }

    /** The innermost line of the program's own file. */
    private int lineOf(Throwable thrown) {
        String file = new Throwable().getStackTrace()[0].getFileName();
        for (StackTraceElement place : thrown.getStackTrace()) {
            boolean isOwn = file != null && file.equals(place.getFileName());
            if (isOwn && !place.getClassName().contains("Tileshark")) return place.getLineNumber();
        }
        return UNWOUND.get(0);
    }

    void leave(int lastLine) {
        synchronized (LOCK) {
            if (!isHeard()) return;
            lookForChanges();
            read(result);
            sight("return " + (hasReturned ? line : lastLine), READING.isWorthReporting() ? READING : null);
            resumeCaller();
        }
    }

    private void resumeCaller() {
        running = caller;
        if (caller != null) caller.mayHaveWritten = true;
    }
}
