// What learners write, all in one program. A comment that starts with @ names its line for the tests.
package study.week3;

import java.io.*;
import java.util.*;
import java.util.function.*;

public class Habits {
    static int[][] map = new int[21][21]; // 보드 @globals
    static int 점수;
    static final String TITLE = "for (;;) { // not code";
    int best;

    enum Way { UP, DOWN; static int turns; }

    record Step(Way way, long to) {
        Step {
            if (to < 0) to = 0;
        }
    }

    static class Cell {
        final int x;

        Cell(int x) { this.x = x; } // @hidden
    }

    static class Fish extends Cell implements Comparable<Fish> {
        boolean alive = true;
        Fish partner;

        Fish(int x) {
            super(x);
        }

        @Override
        public int compareTo(Fish other) { return x - other.x; }
    }

    static class List {}

    static void fill(int[][] a, int... values) { // @fill
        for (int i = 0; i < 2; i++) a[i][i] = values[0]; // @array
    }

    static byte one() { return 1; } // @one

    static int forever() {
        while (true) {
            if (++점수 > 1) return 점수;
        }
    }

    static int divide(int by) {
        return 8 / by; // @divide
    }

    int solve(int n) {
        best = n; // @field
        int total, i;
        final int bonus;
        if (n > 0) bonus = 1; else bonus = 2;
        total = 0;
        outer:
        for (i = 0; ; i++) // @for
            for (int to = 0; to < 2; to++) {
                if (i == 0) continue outer; // @continue
                else if (i == 2) break outer; // @break
                total += i; // @else
            }
        switch (n) {
            case 2 -> total++; // @rule
            default -> { total--; }
        }
        switch (n) {
            case 1:
                int spare;
            default:
                spare = 3;
                break;
        }
        total += switch (n) { case 2 -> 1; default -> { yield 0; } };
        int[] line = {0, 0};
        ArrayList<ArrayList<Integer>> rows = new ArrayList<>(); // @generic
        IntUnaryOperator add = k -> { // @lambda
            line[1] += k + bonus; // @captured
            return k;
        };
        do total++; while (add.applyAsInt(total) < 0);
        try {
            divide(0);
        } catch (ArithmeticException e) {
            total += 5; // @caught
        }
        return total;
    }

    public static void main(String[] args) throws IOException { // @main
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String text;
        int n = 0;
        while ((text = reader.readLine()) != null) n = Integer.parseInt(text); // @read
        fill(map, 2); // @call
        divide(n);
        Deque<Step> steps = new ArrayDeque<>();
        steps.add(new Step(Way.DOWN, 5000000000L)); // @queue
        var seen = new TreeMap<Integer, boolean[]>();
        seen.put(2, new boolean[] {false, true}); // @map
        PriorityQueue<Fish> school = new PriorityQueue<>((a, b) -> b.x - a.x);
        Fish fish = new Fish(3);
        school.add(fish); // @school
        fish.partner = fish; // @cycle
        new Runnable() {
            public void run() { Way.turns = one() + forever(); } // @nested
        }.run();
        System.out.println(new Habits().solve(n)); // @print
        System.exit(0);
    }
}
