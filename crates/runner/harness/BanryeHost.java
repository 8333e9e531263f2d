import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;

/**
 * A warm host: loads a program's classes afresh for each input, if it has static fields to start clean.
 * The arguments are the folder of those classes, the main class, and that class's own arguments. The
 * protocol is in src/supervisor/host.rs. On anything odd the host halts, and the input is run cold.
 */
public final class BanryeHost extends ThreadGroup {
    private static final int MOST_OUTPUT = 1 << 20;
    private static final int DECLINED = -1;
    /** The size of the buffer behind the real System.out, which the JVM does not flush at its exit. */
    private static final int OUTPUT_BUFFER = 128;
    private static final boolean HAS_WIDE_STATUSES = File.separatorChar == '\\';
    private static final BanryeHost THREADS = new BanryeHost();

    private static volatile Output output;
    private static volatile Buffer buffer;
    private static volatile BufferedReader lines;
    private static volatile boolean hasLostOutput;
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

    /** Tells whether bytes were left in it. How many a real process loses differs between JDKs. */
    private static final class Buffer extends BufferedOutputStream {
        Buffer(Output output) {
            super(output, OUTPUT_BUFFER);
        }

        synchronized boolean isEmpty() {
            return count == 0;
        }
    }

    /** Stands in for System.exit: see BanryeLoader. */
    public static synchronized void exit(int code) {
        if (!output.hasExited) {
            output.hasExited = true;
            hasLostOutput = !buffer.isEmpty();
            status = HAS_WIDE_STATUSES ? code : code & 0xFF;
        }
        throw new Exit();
    }

    /** Stands in for IO.readln of Java 25, whose reader would stay on the first input. */
    public static String readln() {
        synchronized (BanryeHost.class) {
            if (lines == null) {
                lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            }
        }
        try {
            return lines.readLine();
        } catch (IOException failure) {
            throw new IOError(failure);
        }
    }

    public static String readln(String prompt) {
        System.out.print(prompt);
        System.out.flush();
        return readln();
    }

    /**
     * In a fresh process, a thread other than the main one dies without changing the status. A host has
     * less heap and stack than such a process, so running out of either proves nothing.
     */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (thrown instanceof VirtualMachineError) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** The host's own thread is in the group, so every thread that a program starts is too. */
    public static void main(String[] words) {
        Runnable host = () -> {
            try {
                serve(words);
            } catch (Throwable odd) {
                Runtime.getRuntime().halt(1);
            }
        };
        new Thread(THREADS, host, "main").start();
    }

    private static void serve(String[] words) throws Exception {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        Map<String, byte[]> classes = BanryeLoader.read(new File(words[0]));
        BanryeLoader first = new BanryeLoader(classes);
        boolean isStateless = first.isStateless();
        // Starting a thread costs more than a small input, and only a program that names threads can tell.
        boolean needsOwnThread = first.mentions("Thread");
        Runnable program = () -> run(words[1], Arrays.copyOfRange(words, 2, words.length));
        while (true) {
            byte[] input = new byte[requests.readInt()];
            requests.readFully(input);
            output = new Output();
            buffer = new Buffer(output);
            lines = null;
            status = 0;
            Output errors = new Output();
            errors.hasExited = true;
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input), 512));
            System.setOut(new PrintStream(buffer, true, "UTF-8"));
            System.setErr(new PrintStream(errors));

            Thread.currentThread().setContextClassLoader(isStateless ? first : new BanryeLoader(classes));
            if (needsOwnThread) {
                new Thread(program, "main").start();
            } else {
                program.run();
            }
            awaitOtherThreads();
            boolean isDeclined = output.hasExited ? hasLostOutput : !buffer.isEmpty();
            replies.writeInt(isDeclined ? DECLINED : status);
            // The heap's bound holds the program to its memory, so no peak is needed.
            replies.writeInt(0);
            replies.writeInt(output.bytes.size());
            output.bytes.writeTo(replies);
            replies.flush();
        }
    }

    private static void awaitOtherThreads() throws InterruptedException {
        for (Thread[] two = new Thread[2]; THREADS.enumerate(two) > 1; ) {
            Thread other = two[0] == Thread.currentThread() ? two[1] : two[0];
            if (other.isDaemon()) {
                // A fresh process would not wait for it.
                Runtime.getRuntime().halt(1);
            }
            other.join();
        }
    }

    private static void run(String name, String[] arguments) {
        try {
            BanryeLauncher.launch(Thread.currentThread().getContextClassLoader().loadClass(name), arguments);
        } catch (InvocationTargetException | LinkageError | Exit thrown) {
            THREADS.uncaughtException(Thread.currentThread(), thrown.getCause());
            status = output.hasExited ? status : 1;
        } catch (Throwable odd) {
            Runtime.getRuntime().halt(1);
        }
    }
}
