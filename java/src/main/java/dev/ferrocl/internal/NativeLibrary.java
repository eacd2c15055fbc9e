package dev.ferrocl.internal;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Loads the native library. Each class loader gets a private copy, which is deleted as soon as it is mapped. So nothing
 * is ever loaded from a file that an earlier run, another JVM or another user wrote.
 */
public final class NativeLibrary {
    /** The version of these classes. A native library of any other version is refused. */
    public static final String VERSION = "0.1.0";

    private static final String PATH_PROPERTY = "ferrocl.native.path";
    private static final String FOLDER_PROPERTY = "ferrocl.native.dir";

    private static final String FOLDER_REMEDY = "Set -D" + FOLDER_PROPERTY + " to a folder of your own that is writable"
            + " and not mounted noexec, or install the library from the jar and set -D" + PATH_PROPERTY + " to it.";

    private static final boolean WINDOWS = File.separatorChar == '\\';

    private static boolean mapped;
    private static volatile boolean ready;

    private final StringBuilder attempts = new StringBuilder();

    private NativeLibrary() {}

    /**
     * Loads the library unless it is loaded already. A call that failed may be repeated.
     *
     * @throws UnsatisfiedLinkError listing each attempt and the remedy
     */
    public static void load() {
        if (!ready) {
            loadOnce();
        }
    }

    private static synchronized void loadOnce() {
        NativeLibrary loader = new NativeLibrary();
        if (!mapped) {
            try {
                loader.map();
            } catch (IllegalCallerException e) {
                Module module = NativeLibrary.class.getModule();
                loader.record("System.load", e);
                throw loader.failure("Start the JVM with --enable-native-access="
                        + (module.isNamed() ? module.getName() : "ALL-UNNAMED") + ".");
            }
            mapped = true;
        }
        if (!ready) {
            loader.keepLoaded();
            ready = true;
        }
    }

    /** Stops the system from unloading the library with its class loader: drivers keep pointers into it. */
    private static native boolean pin();

    private void keepLoaded() {
        boolean pinned;
        try {
            pinned = pin();
        } catch (UnsatisfiedLinkError e) {
            record("linking " + NativeLibrary.class.getName(), e);
            throw failure("Do not relocate or rename Ferrocl's classes when shading: JNI finds them by name.");
        }
        if (!pinned) {
            record("pinning the library in memory", "the system refused");
            throw failure("Report this, with the names of your system and JDK.");
        }
    }

    private void map() {
        String chosen = System.getProperty(PATH_PROPERTY, "");
        if (!chosen.isEmpty()) {
            if (!loadInstalled(chosen)) {
                throw failure("Set -D" + PATH_PROPERTY + " to the " + NativeImage.FILE_NAME + " of Ferrocl " + VERSION
                        + " for " + NativeImage.PLATFORM + ", or leave it out to use the one in the jar.");
            }
            return;
        }
        String remedy = FOLDER_REMEDY;
        try {
            if (loadCopy(NativeImage.fromJar())) {
                return;
            }
        } catch (IOException e) {
            record("resource " + NativeImage.RESOURCE, e);
            remedy =
                    "Use the whole dev.ferrocl:ferrocl:" + VERSION + " jar, without a classifier, and keep its META-INF"
                            + " folder when shading. For a platform that it lacks, build the crate ferrocl-jni and set -D"
                            + PATH_PROPERTY + " to the result.";
        }
        if (!loadFromLibraryPath()) {
            throw failure(remedy);
        }
    }

    private boolean loadFromLibraryPath() {
        for (String folder : System.getProperty("java.library.path", "").split(File.pathSeparator, -1)) {
            File file = new File(folder, NativeImage.FILE_NAME);
            // A relative entry means the working folder, where anybody may have left a file.
            if (new File(folder).isAbsolute() && file.isFile() && loadInstalled(file.getPath())) {
                return true;
            }
        }
        record("java.library.path", "no usable " + NativeImage.FILE_NAME);
        return false;
    }

    private boolean loadInstalled(String name) {
        byte[] image;
        Path file;
        try {
            file = Path.of(name).toRealPath();
            image = NativeImage.checked(Files.readAllBytes(file));
        } catch (IOException | IllegalArgumentException e) {
            record(name, e);
            return false;
        }
        // A file stays loaded, with its state, after its class loader has gone, so only one may ever use it in place.
        String claim = "dev.ferrocl.loaded:" + file;
        if (System.getProperties().putIfAbsent(claim, "true") == null) {
            try {
                System.load(file.toString());
                return true;
            } catch (UnsatisfiedLinkError e) {
                System.clearProperty(claim);
                record(name, e);
            }
        } else {
            record(name, "in use by another class loader");
        }
        return loadCopy(image);
    }

    private boolean loadCopy(byte[] image) {
        String chosen = System.getProperty(FOLDER_PROPERTY, "");
        for (String parent : chosen.isEmpty() ? defaultFolders() : Set.of(chosen)) {
            try (PrivateFolder folder =
                    chosen.isEmpty() ? PrivateFolder.inGuarded(parent) : PrivateFolder.inTrusted(parent)) {
                load(folder.writeLibrary(image), image);
                return true;
            } catch (IOException | IllegalArgumentException | UnsatisfiedLinkError e) {
                record("a copy in " + parent, e);
            }
        }
        return false;
    }

    private static void load(Path copy, byte[] image) throws IOException {
        // While this stream is open, Windows lets nobody rename the file or the folders above it. Elsewhere their
        // owners have been checked.
        try (InputStream written = WINDOWS ? new FileInputStream(copy.toFile()) : null) {
            if (written != null && !Arrays.equals(written.readAllBytes(), image)) {
                throw new IOException("the copy differs from what was written");
            }
            System.load(copy.toString());
        }
    }

    private static Set<String> defaultFolders() {
        Set<String> folders = new LinkedHashSet<>(Arrays.asList(
                System.getProperty("java.io.tmpdir"),
                System.getenv(WINDOWS ? "LOCALAPPDATA" : "XDG_RUNTIME_DIR"),
                System.getProperty("user.home"),
                System.getProperty("user.dir"),
                WINDOWS ? System.getenv("ProgramData") : "/var/tmp",
                WINDOWS ? null : "/dev/shm"));
        folders.remove(null);
        folders.remove("");
        return folders;
    }

    private void record(String attempt, Throwable problem) {
        // The JDK's own exceptions often say no more than a path, so their class is part of the reason.
        boolean selfExplaining = problem.getClass() == IOException.class || problem instanceof UnsatisfiedLinkError;
        record(attempt, (selfExplaining ? "" : problem.getClass().getSimpleName() + ": ") + problem.getMessage());
    }

    private void record(String attempt, String problem) {
        attempts.append("\n  - ").append(attempt).append(": ").append(problem);
    }

    private UnsatisfiedLinkError failure(String remedy) {
        return new UnsatisfiedLinkError("Ferrocl " + VERSION + " could not load its native library for "
                + NativeImage.PLATFORM + ". It tried:" + attempts + "\nRemedy: " + remedy);
    }
}
