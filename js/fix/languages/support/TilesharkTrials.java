// Runs a program with switches on boards. rig.js says what it reads and writes.
// It follows the learner's source in one file, and so has no imports.

final class TilesharkTrials {
  interface Run {
    void run() throws Throwable;
  }

  static final class Ended extends Error {
    Ended() {
      super(null, null, false, false);
    }
  }

  static final int[] on = new int[1 << 14];
  static int left;
  static int status;

  static boolean step() {
    if (--left < 0) exit(1);
    return true;
  }

  static void exit(int given) {
    status = given;
    throw new Ended();
  }

  static char trial(Run program, String answer, String board) {
    java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
    System.setIn(new java.io.ByteArrayInputStream(board.replace(',', ' ').replace('/', '\n').getBytes()));
    System.setOut(new java.io.PrintStream(printed));
    status = 0;
    try {
      program.run();
    } catch (Throwable thrown) {
      if (!(thrown instanceof Ended)) return 'C';
    }
    java.util.StringTokenizer words = new java.util.StringTokenizer(printed.toString());
    java.util.StringJoiner output = new java.util.StringJoiner(",");
    while (words.hasMoreTokens()) output.add(words.nextToken());
    return status != 0 ? 'C' : output.toString().equals(answer) ? 'R' : 'W';
  }

  static void serve(Run program) throws java.io.IOException {
    java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    java.io.PrintStream out = System.out;
    String[] counts = in.readLine().split(" ");
    String[][] tests = new String[Integer.parseInt(counts[0])][];
    for (int test = 0; test < tests.length; test++) tests[test] = in.readLine().split(" ");
    for (String line; (line = in.readLine()) != null; out.print('\n')) {
      String[] switches = line.split(" ");
      java.util.Arrays.fill(on, 0);
      for (int at = 1; at < switches.length; at += 2) {
        on[Integer.parseInt(switches[at])] = Integer.parseInt(switches[at + 1]);
      }
      for (int test = 0, misses = 0; test < tests.length && misses <= Integer.parseInt(counts[2]); test++) {
        int steps = left = Integer.parseInt(tests[test][1]);
        char letter = trial(program, tests[test][0], tests[test][2]);
        out.print(new StringBuilder().append(letter).append(steps - Math.max(left, 0)).append(' '));
        out.flush();
        if (letter != 'R') misses++;
      }
    }
    out.flush();
  }
}
