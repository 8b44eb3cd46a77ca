package page;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Properties;

/** The properties and the standard streams that each run starts with. */
final class Host {
    private static final String[][] PROPERTIES = {
        {"ONLINE_JUDGE", "1"},
        {"java.version", "17"}, {"os.name", "Linux"},
        {"file.encoding", "UTF-8"}, {"native.encoding", "UTF-8"}, {"sun.jnu.encoding", "UTF-8"},
        {"line.separator", "\n"}, {"file.separator", "/"}, {"path.separator", ":"},
        {"java.home", "/"}, {"java.io.tmpdir", "/"}, {"user.home", "/"}, {"user.dir", "/"}, {"user.name", ""},
    };

    static Properties properties() {
        Properties properties = new Properties();
        for (String[] property : PROPERTIES) properties.put(property[0], property[1]);
        return properties;
    }

    /** Buffered as the JDK's are, so that what a program fails to flush is lost here too. */
    private static PrintStream printTo(FileDescriptor descriptor) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor), 128), true);
    }

    static void open() {
        Locale.setDefault(Locale.US);
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        System.setOut(printTo(FileDescriptor.out));
        System.setErr(printTo(FileDescriptor.err));
    }
}
