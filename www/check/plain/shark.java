import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1}, DC = {0, -1, -1, -1, 0, 1, 1, 1};

    /** The next cell in a direction, or -1 at the wall. */
    static int ahead(int cell, int d) {
        int r = cell / 4 + DR[d], c = cell % 4 + DC[d];
        return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : 4 * r + c;
    }

    static int hunt(int[] fish, int[] facing, int shark) {
        int eaten = fish[shark], heading = facing[shark], best = 0;
        fish[shark] = 0;
        for (int number = 1; number <= 16; number++) {
            int from = 0;
            while (from < 16 && fish[from] != number) from++;
            if (from == 16) continue;
            int d = facing[from];
            while (ahead(from, d) < 0 || ahead(from, d) == shark) d = (d + 1) % 8;
            int to = ahead(from, d);
            fish[from] = fish[to];
            facing[from] = facing[to];
            fish[to] = number;
            facing[to] = d;
        }
        for (int cell = ahead(shark, heading); cell >= 0; cell = ahead(cell, heading)) {
            if (fish[cell] > 0) best = Math.max(best, hunt(fish.clone(), facing.clone(), cell));
        }
        return eaten + best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] fish = new int[16], facing = new int[16];
        for (int cell = 0; cell < 16; cell++) {
            fish[cell] = in.nextInt();
            facing[cell] = in.nextInt() - 1;
        }
        System.out.println(hunt(fish, facing, 0));
    }
}
