// Input, collections and streams, among imports that an IDE left behind.
import java.awt.Point;
import java.io.*;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;
import javax.swing.plaf.basic.BasicInternalFrameTitlePane.MoveAction;
import org.w3c.dom.Node;
import static java.time.DayOfWeek.*;

class Main {
    enum Way { UP, DOWN }

    static LocalDate unused;

    static void say(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    public static void main(String[] args) throws IOException, SQLException {
        say(System.in.read(), System.in.available() > 0, System.getProperty("left"), System.setProperty("left", "over"));
        System.clearProperty("left");
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(reader.readLine());
        Scanner scanner = new Scanner(reader.readLine());
        StreamTokenizer tokens = new StreamTokenizer(reader);
        tokens.nextToken();
        say(words.nextToken(), words.countTokens(), scanner.nextInt(), scanner.nextLong(), scanner.nextDouble(), scanner.next(), scanner.hasNext(), tokens.nval);
        say(new File("input.txt").exists(), new Date().getTime() > 0, new LongAdder(), new ConcurrentSkipListSet<>(List.of(2, 1)));

        List<Integer> list = new ArrayList<>(List.of(8, 2, 4, 2, 1024));
        list.remove(2);
        list.remove((Integer) 2);
        list.sort(Comparator.reverseOrder());
        Collections.rotate(list, 1);
        Deque<Integer> deque = new ArrayDeque<>(list);
        deque.addFirst(deque.pollLast());
        Stack<Integer> stack = new Stack<>();
        stack.addAll(new LinkedList<>(deque));
        PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.<int[]>comparingInt(pair -> pair[0]).thenComparing(pair -> -pair[1]));
        Collections.addAll(queue, new int[] {2, 1}, new int[] {1, 1}, new int[] {1, 5});
        say(list, deque, stack.pop(), queue.poll(), list.get(1) == list.get(1), list.toArray(new Integer[0]), list.subList(0, 2));

        Map<Object, Integer> map = new HashMap<>();
        for (int i = 0; i < 40; i++) map.merge(i % 3 == 0 ? "k" + i % 7 : i % 3 == 1 ? new Point(i % 4, 2) : (long) i << 32 | i, 1, Integer::sum);
        TreeMap<String, Integer> sorted = new TreeMap<>(Map.of("b", 2, "a", 1));
        say(map, sorted.floorEntry("c"), new LinkedHashSet<>(list), new EnumMap<>(Map.of(Way.UP, 1)), EnumSet.allOf(Way.class), BitSet.valueOf(new long[] {37}));
        say(new ConcurrentHashMap<>(sorted), new ConcurrentLinkedQueue<>(list), new LinkedBlockingDeque<>(list).poll(), new AtomicInteger(4).accumulateAndGet(9, Math::max), new AtomicBoolean().getAndSet(true));

        Random random = new Random(2048);
        int[] numbers = random.ints(6000, 0, 1000).toArray(), copy = Arrays.copyOfRange(numbers, 10, 90);
        Arrays.sort(numbers);
        System.arraycopy(copy, 0, copy, 1, 70);
        System.arraycopy(numbers, 100, numbers, 101, 5000);
        Collections.shuffle(list, random);
        say(Arrays.hashCode(numbers), Arrays.binarySearch(numbers, 500), copy, Arrays.equals(copy, copy.clone()), Arrays.compare(copy, numbers), list);

        int[][] board = Stream.of("2 0", "4 8").map(line -> Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray()).toArray(int[][]::new);
        say(Arrays.stream(board).flatMapToInt(Arrays::stream).summaryStatistics(), Arrays.stream(board).map(int[]::clone).toArray());
        say(IntStream.range(0, 20).boxed().collect(Collectors.groupingBy(n -> n % 3, Collectors.counting())), IntStream.rangeClosed(1, 99).parallel().sum());
        say(Stream.iterate(1L, n -> n * 2).limit(70).filter(n -> n > 0).distinct().sorted().skip(60).map(String::valueOf).collect(Collectors.joining("+")));

        BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out));
        writer.write(65);
        writer.newLine();
        writer.flush();
        System.out.printf("%d%n", 2048);
        writer.write("never flushed");
        System.out.write('?');
    }
}
