// Every operator and cast on the edges of every type, and boxing.
import java.math.*;

class Main {
    static final int[] INTS = {0, 1, -1, 7, -7, 31, 32, 33, 127, 128, 255, 46341, 65536, 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0, 1, -1, 63, 64, -7, 1L << 31, (1L << 53) + 1, 3037000500L, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] DOUBLES = {0, -0.0, 0.1, -2.5, 1e-320, 3e9, -3e9, 1e19, -1e19, 1e300, 0.0 / 0, 1.0 / 0, -1.0 / 0};

    static void say(Object... values) {
        System.out.println(java.util.Arrays.toString(values));
    }

    static long field;
    long own;

    public static void main(String[] args) {
        for (int a : INTS) {
            say(-a, ~a, (byte) a, (short) a, (int) (char) a, (long) a * a, (float) a, (double) a, Math.abs(a));
            for (int b : INTS) say(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b);
        }
        for (long a : LONGS) {
            say(-a, ~a, (int) a, (byte) a, (float) a, (double) a, Long.hashCode(a), Long.toHexString(a), Long.bitCount(a));
            for (long b : LONGS) say(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b, a == b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b);
        }
        for (double a : DOUBLES) {
            float f = (float) a;
            say(-a, f, (int) a, (long) a, (int) f, (long) f, (short) a, Math.round(a), Math.floor(a), Math.sqrt(a), Double.hashCode(a), Float.hashCode(f));
            for (double b : DOUBLES) say(a + b, a * b, a / b, a % b, f * (float) b, f - (float) b, a < b, a >= b, a == b, f > b, Math.max(a, b));
        }
        for (int n = 0; n < 40; n++) say((int) Math.pow(2, n), (long) Math.pow(3, n / 2), (int) (Math.log(1L << n) / Math.log(2)), Math.floorMod(-n, 8));

        byte small = 100;
        char letter = 'a';
        short middle = 30000;
        int i = 1, far = 0;
        small += 100;
        letter++;
        middle *= 3;
        far += 30000;
        i = i++ + ++i * i--;
        i += 3.7;
        int[] row = {0, 1, 2, 3};
        int at = 0;
        row[at++] = row[at++] += at;
        long[] wide = {5, 6};
        Main main = new Main();
        say(small, letter, letter + 1, middle, i, far, row[0], row[1], wide[0]++ + (wide[1] <<= 40), field++ - --field, main.own++ + (main.own += 2));

        Integer low = 127, alsoLow = 127, high = 128, alsoHigh = 128;
        Long large = 128L;
        Character sign = 'x';
        say(low == alsoLow, high == alsoHigh, high.equals(alsoHigh), high <= alsoHigh, high == 128, large.equals(128), sign == 'x');
        say(new BigInteger("2048").pow(20).mod(BigInteger.valueOf(1_000_000_007)), new BigDecimal("1.10").divide(new BigDecimal(3), 5, RoundingMode.HALF_UP));
        say(Integer.parseInt("-12"), Long.parseLong("9007199254740993"), Double.parseDouble("1e-3"), Integer.toBinaryString(-5));
    }
}
