package page;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** javac, with its files in memory. The native methods are in compiler.js, and take names with slashes. */
final class Compiler implements JavaFileManager {
    private static final URI NOWHERE = URI.create("Main.java");
    private static final Map<String, List<JavaFileObject>> PACKAGES = new HashMap<>();

    private static native String[] classesIn(String packageName);

    private static native byte[] read(String className);

    private static native void write(String className, byte[] bytes);

    /** Returns the errors, or null if there are none. */
    static String compile(String source) throws Throwable {
        StringWriter messages = new StringWriter();
        Context context = new Context();
        context.put(Log.errKey, new PrintWriter(messages));
        context.put(JavaFileManager.class, new Compiler());
        Options options = Options.instance(context);
        for (String option : List.of("-proc:none", "-Xlint:none", "-nowarn")) options.put(option, option);
        options.notifyListeners();
        JavaCompiler javac = JavaCompiler.instance(context);
        javac.compile(com.sun.tools.javac.util.List.of(new SourceFile(source)));
        return javac.errorCount() > 0 ? messages.toString() : null;
    }

    private static final class SourceFile extends SimpleJavaFileObject {
        private final String text;

        SourceFile(String text) {
            super(NOWHERE, Kind.SOURCE);
            this.text = text;
        }

        /** A public class may have any name, as in the command. */
        @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        @Override public CharSequence getCharContent(boolean lenient) { return text; }
    }

    private static final class ClassFile extends SimpleJavaFileObject {
        private final String name;

        ClassFile(String name) {
            super(NOWHERE, Kind.CLASS);
            this.name = name;
        }

        @Override public String getName() { return name + kind.extension; }
        @Override public InputStream openInputStream() { return new ByteArrayInputStream(read(name)); }

        @Override public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override public void close() { Compiler.write(name, toByteArray()); }
            };
        }
    }

    @Override public Iterable<JavaFileObject> list(Location place, String packageName, Set<Kind> kinds, boolean deep) {
        if (place != StandardLocation.PLATFORM_CLASS_PATH) return List.of();
        return PACKAGES.computeIfAbsent(packageName, key -> {
            List<JavaFileObject> files = new ArrayList<>();
            for (String name : classesIn(key.replace('.', '/'))) files.add(new ClassFile(name));
            return files;
        });
    }

    @Override public String inferBinaryName(Location place, JavaFileObject file) {
        return ((ClassFile) file).name.replace('/', '.');
    }

    @Override public JavaFileObject getJavaFileForOutput(Location place, String name, Kind kind, FileObject sibling) {
        return new ClassFile(name.replace('.', '/'));
    }

    @Override public boolean hasLocation(Location place) {
        return place == StandardLocation.PLATFORM_CLASS_PATH
            || place == StandardLocation.CLASS_PATH
            || place == StandardLocation.CLASS_OUTPUT;
    }

    @Override public boolean isSameFile(FileObject one, FileObject other) { return one == other; }
    @Override public ClassLoader getClassLoader(Location place) { return null; }
    @Override public boolean handleOption(String option, Iterator<String> rest) { return false; }
    @Override public int isSupportedOption(String option) { return -1; }
    @Override public JavaFileObject getJavaFileForInput(Location place, String name, Kind kind) { return null; }
    @Override public FileObject getFileForInput(Location place, String packageName, String name) { return null; }
    @Override public FileObject getFileForOutput(Location place, String packageName, String name, FileObject sibling) { return null; }
    @Override public void flush() {}
    @Override public void close() {}
}
