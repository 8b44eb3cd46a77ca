// 2048 with no moves, in exam form.
import java.util.Scanner;

class Solution {
    static Scanner in = new Scanner(System.in);
    static int best;

    static void look(int n) {
        for (int cell = 0; cell < n * n; cell++) best = Math.max(best, in.nextInt());
    }

    public static void main(String[] args) {
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            best = 0;
            look(in.nextInt());
            System.out.println("#" + number + " " + best);
        }
    }
}
