package dev.ferrocl.internal.cache;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URISyntaxException;
import java.net.URL;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;

/** Leaves keys in a store for a {@link Filler}, which a shell starts once this process has ended. */
final class Requests {
    /** Marks a key that a filler is working on, or has failed on. */
    static final String ATTEMPT = ".attempt";

    /** A process that runs longer, or builds more, gains too little for the seconds that each entry costs. */
    private static final int PATIENCE_SECONDS = 60;

    private static final int MOST_REQUESTS = 16;
    private static final String SHELL = "/bin/sh";

    /** The shell itself ends at once, since a JVM that is waiting for a child takes 300 ms longer to exit. */
    private static final String AFTER_EXIT = """
            folder=$1 suffix=$2 left=$3
            shift 3
            (
                while [ "$left" -gt 0 ] && kill -0 "$PPID"; do
                    sleep 1
                    left=$((left - 1))
                done
                kill -0 "$PPID" || nice -n 19 "$@"
                rm -f "$folder"/*"$suffix"
            ) &
            """;

    private static final List<String> INHERITED_PROPERTIES = List.of(
            "ferrocl.opencl.library",
            "ferrocl.native.path",
            "ferrocl.native.dir",
            "java.io.tmpdir",
            "java.library.path");

    private static final Map<File, Requests> BY_FOLDER = new HashMap<>();

    private final String suffix = '.' + Store.uniqueName() + ".request";
    private final long startNanos = System.nanoTime();
    private int left;

    private Requests(Store store) {
        left = startShell(store) ? MOST_REQUESTS : 0;
    }

    /** Starting a process takes a new JVM milliseconds, so another thread does it. An exit waits for that thread. */
    static void addSoon(Store store, byte[] key) {
        Semaphore done = new Semaphore(0);
        Thread hook = new Thread(done::acquireUninterruptibly, "ferrocl-cache-exit");
        Runnable work = () -> {
            try {
                add(store, key);
            } finally {
                done.release();
                forget(hook);
            }
        };
        try {
            Runtime.getRuntime().addShutdownHook(hook);
            new Thread(work, "ferrocl-cache-request").start();
        } catch (IllegalStateException | SecurityException | OutOfMemoryError exitingOrNoThread) {
            done.release();
        }
    }

    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // It is running, and ends now.
        }
    }

    private static synchronized void add(Store store, byte[] key) {
        if (System.currentTimeMillis() - store.file(key, ATTEMPT).lastModified() < Store.ABANDONED_MILLIS) {
            return;
        }
        Requests requests = BY_FOLDER.get(store.folder);
        if (requests == null) {
            requests = new Requests(store);
            BY_FOLDER.put(store.folder, requests);
        }
        File file = store.file(key, requests.suffix);
        boolean awaited = System.nanoTime() - requests.startNanos < PATIENCE_SECONDS * 1_000_000_000L;
        if (awaited && requests.left > 0 && !file.exists() && store.write(file, key)) {
            requests.left--;
        }
    }

    private boolean startShell(Store store) {
        File java = new File(System.getProperty("java.home", ""), "bin/java");
        List<String> classes = whereClassesAre();
        if (classes.isEmpty() || !java.canExecute() || !new File(SHELL).canExecute()) {
            return false;
        }
        String folder = store.folder.getPath();
        List<String> words = new ArrayList<>(List.of(SHELL, "-c", AFTER_EXIT, "ferrocl-cache-filler"));
        words.addAll(List.of(folder, suffix, Integer.toString(PATIENCE_SECONDS), java.getPath()));
        words.addAll(List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
        words.addAll(List.of("-XX:-UsePerfData", "-XX:+SuppressFatalErrorMessage", "-XX:-CreateCoredumpOnCrash"));
        for (String name : INHERITED_PROPERTIES) {
            String value = System.getProperty(name);
            if (value != null) {
                words.add("-D" + name + '=' + value);
            }
        }
        words.addAll(classes);
        words.addAll(List.of(folder, suffix, Long.toString(store.maxBytes)));
        ProcessBuilder shell =
                new ProcessBuilder(words).redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
        // These may name agents and debugging ports, which are meant for the program alone.
        for (String variable : List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS")) {
            shell.environment().remove(variable);
        }
        try {
            shell.start();
            return true;
        } catch (IOException | SecurityException notAllowed) {
            return false;
        }
    }

    /** The words that make {@code java} run the filler. None if it could not find it, as in a jar within a jar. */
    private static List<String> whereClassesAre() {
        String main = Filler.class.getName();
        CodeSource source = Filler.class.getProtectionDomain().getCodeSource();
        URL place = source == null ? null : source.getLocation();
        if (place != null && place.getProtocol().equals("jrt")) {
            String module = Filler.class.getModule().getName();
            return List.of("--enable-native-access=" + module, "-m", module + '/' + main);
        }
        try {
            return place == null
                    ? List.of()
                    : List.of("--enable-native-access=ALL-UNNAMED", "-cp", new File(place.toURI()).getPath(), main);
        } catch (URISyntaxException | IllegalArgumentException notAFile) {
            return List.of();
        }
    }
}
