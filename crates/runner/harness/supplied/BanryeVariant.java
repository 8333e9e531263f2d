/**
 * Reads which variant a run is, and ends it when its time is up. See src/variant.rs. This text
 * follows the learner's source, so it imports nothing.
 */
final class BanryeVariant {
    static final int CHOSEN;
    private static final long END;
    private static int ticks, line;
    private static long marked;
    private static long[] times;

    static {
        byte[] bytes = new byte[64];
        try (java.io.InputStream file = new java.io.FileInputStream("banrye-variant")) {
            java.lang.String[] words = new java.lang.String(bytes, 0, file.read(bytes)).split("\n");
            END = java.lang.System.nanoTime() + 1000000 * java.lang.Long.parseLong(words[0]);
            CHOSEN = java.lang.Integer.parseInt(words[1]);
        } catch (java.io.IOException failure) {
            throw new java.lang.Error(failure);
        }
    }

    static void tick() {
        if ((++ticks & 1023) == 0 && java.lang.System.nanoTime() > END) {
            ticks = -1;
            throw new java.lang.Error("out of time");
        }
    }

    static void at(int next) {
        long now = java.lang.System.nanoTime();
        if (times == null) {
            times = new long[1 << 14];
        }
        times[line] += now - marked;
        marked = now;
        line = next < times.length ? next : 0;
        if (now > END) {
            for (int each = 1; each < times.length; each++) {
                if (times[each] > 0) {
                    java.lang.System.err.println("\nbanrye-time " + each + " " + times[each]);
                }
            }
            java.lang.System.exit(1);
        }
    }
}
