import java.io.*;
import java.lang.invoke.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.ToolProvider;

/**
 * Compiles and runs many programs in one JVM, each run in a class loader of its own. Each folder that it is
 * given holds a Main.java and inputs, N.in. It writes `errors`, or N.out and N.err.
 */
public class Oracle {
    public static void main(String[] folders) throws Exception {
        for (String name : folders) {
            Path folder = Path.of(name);
            var errors = new ByteArrayOutputStream();
            String source = folder.resolve("Main.java").toString();
            if (ToolProvider.getSystemJavaCompiler().run(null, null, errors, "-nowarn", "-proc:none", "-d", name, source) != 0) {
                Files.write(folder.resolve("errors"), errors.toByteArray());
                continue;
            }
            for (int i = 0; Files.exists(folder.resolve(i + ".in")); i++) run(folder, i);
        }
    }

    static PrintStream printTo(Path file) throws IOException {
        return new PrintStream(new BufferedOutputStream(Files.newOutputStream(file), 128), true);
    }

    static void run(Path folder, int i) throws Exception {
        Path file = Files.walk(folder).filter(path -> path.endsWith("Main.class")).findFirst().get();
        String name = folder.relativize(file).toString().replace(".class", "").replace(File.separatorChar, '.');
        var method = new URLClassLoader(new URL[] {folder.toUri().toURL()}).loadClass(name).getMethod("main", String[].class);
        System.setIn(new BufferedInputStream(Files.newInputStream(folder.resolve(i + ".in"))));
        System.setOut(printTo(folder.resolve(i + ".out")));
        System.setErr(printTo(folder.resolve(i + ".err")));
        method.setAccessible(true);
        MethodHandle main = MethodHandles.lookup().unreflect(method);
        Thread thread = new Thread(() -> {
            try {
                main.invokeExact(new String[0]);
            } catch (Throwable thrown) {
                Thread.currentThread().getThreadGroup().uncaughtException(Thread.currentThread(), thrown);
            }
        }, "main");
        thread.start();
        thread.join();
    }
}
