// Control flow, classes, lambdas, records and strings.
import java.io.Serializable;
import java.util.*;
import java.util.function.*;

class Main {
    static int runs;

    static void say(Object value) {
        System.out.println(value);
    }

    enum Direction {
        UP, DOWN { @Override Direction turned() { return UP; } }, LEFT;

        Direction turned() { return values()[(ordinal() + 1) % 3]; }
    }

    record Cell(int row, long id, double weight, char mark, boolean isSeen, String name) {}

    interface Named {
        int[] TABLE = {note("table")};

        default String name() { return "named" + TABLE[0]; }
    }

    interface Titled extends Named {
        @Override default String name() { return "titled " + Named.super.name(); }
    }

    static int note(String what) {
        say("initialising " + what);
        return what.length();
    }

    static class Fish implements Cloneable, Named {
        static int count = note("Fish");
        int number = 1, 번호 = 2, __proto__ = 3, $class = 4;
        int[] place = {0, 0};

        Fish() { say(kind()); }
        String kind() { return "fish"; }
        private String secret() { return "of a fish"; }
        String tell() { return secret(); }
        @Override public Fish clone() throws CloneNotSupportedException { return (Fish) super.clone(); }
    }

    static class Shark extends Fish implements Titled {
        static int count = note("Shark");
        int number = 99;

        @Override String kind() { return "shark " + number + " " + super.kind(); }
        String secret() { return "of a shark"; }
    }

    class Inner {
        int sum() { return size + 1; }
    }

    int size = 4;

    static int leaves(int how) {
        for (int i = 0; i < 3; i++) {
            try {
                try {
                    if (how == 0) continue;
                    if (how == 1) break;
                    if (how == 2) return i;
                    throw new IllegalStateException("thrown");
                } finally {
                    say("inner " + i);
                    if (how == 4) return -4;
                }
            } catch (IllegalArgumentException | IllegalStateException caught) {
                say(caught.getMessage());
            } finally {
                say("outer " + i);
            }
        }
        return -1;
    }

    static String chosen(int n) {
        String text = "";
        switch (n) {
            case -1: text += "a";
            case 0: text += "b"; break;
            default: text += "c";
            case 2: text += "d";
        }
        switch (n * 1000) {
            case -1000 -> text += "e";
            case 3000, 2000 -> text += "f";
        }
        return text + switch (text) { case "b", "Aa", "BB" -> 1; case "cd" -> { try { yield 1 / (n - 1); } catch (ArithmeticException e) { yield 2; } } default -> 3; };
    }

    public static void main(String[] args) throws Exception {
        say(++runs);
        for (int n = -1; n < 5; n++) say(chosen(n) + " " + leaves(n));
        rows:
        for (int row = 0; row < 4; row++) {
            int column = 0;
            do {
                if (column > row) continue rows;
                if (row + column == 5) break rows;
                while (column % 2 == 1) column++;
                say(row + "," + column);
            } while (++column < 4);
        }
        try (AutoCloseable first = () -> say("closed"); AutoCloseable second = () -> { throw new Exception("closing"); }) {
            synchronized (first) { throw new RuntimeException("using"); }
        } catch (RuntimeException caught) {
            say(caught + " " + caught.getSuppressed()[0]);
        }

        Fish fish = new Shark(), twin = fish.clone();
        twin.place[0] = twin.번호++;
        say(fish.number + " " + ((Shark) fish).number + " " + fish.place[0] + fish.번호 + fish.__proto__ + fish.$class + fish.tell() + fish.name());
        say(new Main().new Inner().sum() + new Object() { @Override public String toString() { return null; } }.toString());
        int[][] board = {{1, 2}, {3, 4}}, shallow = board.clone(), ragged = new int[2][];
        shallow[0][0] = 9;
        say(Arrays.deepToString(new Object[] {board, ragged, new boolean[1][2][1], new long[1], new String[1], new int[5000].clone().length}));
        for (Object each : new Object[] {board, board[0], "", fish, null, new String[0]}) {
            say((each instanceof Object[]) + " " + (each instanceof int[]) + " " + (each instanceof Comparable[]) + " " + (each instanceof Cloneable) + " " + (each instanceof Named named ? named.name() : ""));
        }
        for (Direction direction : Direction.values()) {
            say(direction.turned() + switch (direction) { case UP -> "^"; case DOWN -> "v"; default -> "<"; } + Direction.valueOf("LEFT").compareTo(direction));
        }
        Cell cell = new Cell(1, 1L << 40, 0.5, 'x', true, null);
        say(cell + " " + cell.hashCode() + cell.equals(new Cell(1, 1L << 40, 0.5, 'x', true, null)) + cell.equals(null));

        long base = 1L << 35;
        Function<Integer, Long> plus = n -> n + base;
        BiFunction<Integer, Integer, Integer> most = Math::max;
        ToLongFunction<String> length = String::length;
        Function<Integer, Object> widened = Long::toString;
        Supplier<List<Integer>> list = ArrayList::new;
        IntFunction<int[]> array = int[]::new;
        Supplier<String> bound = fish::kind;
        Runnable marked = (Runnable & Serializable) () -> say("marked");
        marked.run();
        say(List.of(plus.andThen(n -> n * 2).apply(1), most.apply(3, 200), length.applyAsLong("abc"), widened.apply(5), list.get(), array.apply(2).length, bound.get()));

        String joined = "a" + 1 + 'b' + 2L + 1.5f + true + null + (char) (runs + 96) + "\1\2" + runs + "상어🦈\0" + 1e10 * runs;
        say(joined + joined.length() + joined.hashCode() + joined.toUpperCase());
        say(("a" + runs == "a1") + " " + (("a" + runs).intern() == "a1") + " " + Arrays.toString(" 2  4 ".split(" ")) + Arrays.toString("2  4".split("\\s+")));
        say(String.format("%5d|%-4s|%03x|%.2f|%c|%b%n", 42, "ab", 255, 2.345, 'c', true) + new StringBuilder("2048").reverse().insert(1, 7L));
        Thread worker = new Thread(null, () -> say(Thread.currentThread().getName()), "deep", 1 << 26);
        worker.start();
        worker.join();
        say(worker.getState());
    }
}
