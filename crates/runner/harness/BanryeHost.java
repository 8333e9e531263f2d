import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;

/**
 * A warm host: loads a program's classes afresh for each input, so that its static fields start clean.
 * The arguments are the folder of those classes, the main class, and that class's own arguments. The
 * protocol is in src/supervisor/host.rs. On anything odd the host halts, and the input is run cold.
 */
public final class BanryeHost extends ThreadGroup {
    private static final int MOST_OUTPUT = 1 << 20;
    private static final BanryeHost THREADS = new BanryeHost();

    private static volatile Output output;
    private static volatile int status;

    private BanryeHost() {
        super("main");
    }

    /** Unwinds a thread that has called System.exit. */
    private static final class Exit extends Error {
        Exit() {
            super(null, null, false, false);
        }
    }

    /** Standard output, which takes nothing more once it is closed or the program has exited. */
    private static final class Output extends OutputStream {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        volatile boolean hasExited;

        @Override
        public void write(int single) {
            write(new byte[] {(byte) single}, 0, 1);
        }

        @Override
        public void write(byte[] data, int start, int length) {
            if (bytes.size() + length > MOST_OUTPUT) {
                Runtime.getRuntime().halt(1);
            }
            bytes.write(data, start, hasExited ? 0 : length);
        }
    }

    /** Stands in for System.exit: see BanryeLoader. */
    public static synchronized void exit(int code) {
        if (!output.hasExited) {
            output.hasExited = true;
            status = code & 0xFF;
        }
        throw new Exit();
    }

    /** In a fresh process, a thread other than the main one dies without changing the status. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            Runtime.getRuntime().halt(1);
        }
    }

    public static void main(String[] words) throws Exception {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        Map<String, byte[]> classes = BanryeLoader.read(new File(words[0]));
        while (true) {
            byte[] input = new byte[requests.readInt()];
            requests.readFully(input);
            output = new Output();
            status = 0;
            Output errors = new Output();
            errors.hasExited = true;
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input), 512));
            System.setOut(new PrintStream(output, false, "UTF-8"));
            System.setErr(new PrintStream(errors));

            Thread main = new Thread(THREADS, () -> run(words[1], Arrays.copyOfRange(words, 2, words.length)), "main");
            main.setContextClassLoader(new BanryeLoader(classes));
            main.start();
            main.join();
            for (Thread[] left = new Thread[1]; THREADS.enumerate(left) > 0; ) {
                left[0].join();
            }
            replies.writeInt(status);
            replies.writeInt(output.bytes.size());
            output.bytes.writeTo(replies);
            replies.flush();
        }
    }

    private static void run(String name, String[] arguments) {
        try {
            Method main = Thread.currentThread().getContextClassLoader().loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException | LinkageError | Exit thrown) {
            THREADS.uncaughtException(Thread.currentThread(), thrown.getCause());
            status = output.hasExited ? status : 1;
        } catch (Throwable odd) {
            Runtime.getRuntime().halt(1);
        }
    }
}
