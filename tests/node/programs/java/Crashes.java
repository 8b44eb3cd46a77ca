// Its input chooses the way in which it crashes.
import java.io.*;
import java.util.*;

class Main {
    static int zero;
    static int[] none;
    int size;

    static class Table {
        static int[] cells = new int[zero - 1];
    }

    static void recurse() { recurse(); }

    static void tidy() {
        try {
            zero = 1 / zero;
        } finally {
            System.out.println("tidied");
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        Main nobody = null;
        switch (in.next()) {
            case "index" -> (new int[4][4])[3][4]++;
            case "negative-index" -> System.out.println((new long[2])[zero - 1]);
            case "negative-size" -> none = new int[zero - 3];
            case "copy" -> System.arraycopy(new int[4], 1, new int[4], 0, 4);
            case "copy-objects" -> System.arraycopy(args, 0, args, -1, 0);
            case "store" -> ((Object[]) new Integer[1])[0] = "two";
            case "list" -> list.get(3);
            case "string" -> "2048".charAt(4);
            case "null-array" -> none[0] = 1;
            case "null-field" -> zero = nobody.size;
            case "null-call" -> nobody.toString();
            case "null-throw" -> throw null;
            case "unboxing" -> zero = new ArrayDeque<Integer>().poll();
            case "remainder" -> System.out.println(5L % zero);
            case "finally" -> tidy();
            case "cast" -> System.out.println((String) (Object) list);
            case "empty-queue" -> new LinkedList<Integer>().pop();
            case "empty-stack" -> new Stack<Integer>().peek();
            case "changed" -> { for (int each : list) list.add(each); }
            case "fixed" -> Arrays.asList(1).add(2);
            case "no-input" -> in.nextInt();
            case "no-token" -> new StringTokenizer("").nextToken();
            case "format" -> Integer.parseInt("4 ");
            case "file" -> new FileReader("input.txt");
            case "scanned-file" -> new Scanner(new File("src/input.txt"));
            case "initialiser" -> zero = Table.cells.length;
            case "lambda" -> list.stream()
                .map(n -> n / zero)
                .forEach(System.out::println);
            case "wrapped" -> {
                try {
                    tidy();
                } catch (ArithmeticException caught) {
                    throw new IllegalStateException("wrapped", caught);
                }
            }
            case "recursion" -> recurse();
            case "huge" -> none = new int[Integer.MAX_VALUE - 8];
            default -> System.out.println("no such way");
        }
    }
}
