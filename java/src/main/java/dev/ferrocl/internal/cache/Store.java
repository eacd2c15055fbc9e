package dev.ferrocl.internal.cache;

import dev.ferrocl.internal.PrivateFolder;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The cache's folder. Files appear by renaming and never change, so processes share it without locks. */
final class Store {
    static final String ENTRY = ".program";
    static final String LOCK = "filler.lock";

    private static final String FOLDER = "ferrocl-programs";
    private static final long DEFAULT_MAX_BYTES = 256L << 20;
    private static final long LARGEST_FILE_BYTES = 128L << 20;
    private static final int READ_BYTES = 64 << 10;
    /** Bounds the time that trimming takes. */
    private static final int MOST_FILES = 1000;

    /** The age at which anything but an entry counts as left behind. */
    static final long ABANDONED_MILLIS = 60 * 60 * 1000;

    final File folder;
    final long maxBytes;

    Store(File folder, long maxBytes) {
        this.folder = folder;
        this.maxBytes = maxBytes;
    }

    /** The store that the settings name, or null if it is switched off or unusable. */
    static @Nullable Store configured() {
        String mode = setting("ferrocl.programCache", "FERROCL_PROGRAM_CACHE");
        if (mode.equalsIgnoreCase("off") || mode.equalsIgnoreCase("false")) {
            return null;
        }
        if (!mode.isEmpty() && !mode.equalsIgnoreCase("on") && !mode.equalsIgnoreCase("true")) {
            throw new IllegalArgumentException(
                    "build: ferrocl.programCache must be on or off, but is \"" + mode + "\"");
        }
        long maxBytes = maxBytes(setting("ferrocl.programCache.maxBytes", "FERROCL_PROGRAM_CACHE_MAX_BYTES"));
        String chosen = setting("ferrocl.programCache.dir", "FERROCL_PROGRAM_CACHE_DIR");
        try {
            Path parent = chosen.isEmpty() ? usualParent() : Path.of(chosen).toAbsolutePath();
            return maxBytes == 0 || !parent.isAbsolute()
                    ? null
                    : new Store(
                            PrivateFolder.lasting(parent, FOLDER, !chosen.isEmpty())
                                    .toFile(),
                            maxBytes);
        } catch (IOException | InvalidPathException | SecurityException unusable) {
            return null;
        }
    }

    private static String setting(String property, String variable) {
        String value = System.getProperty(property, "");
        return value.isEmpty() ? System.getenv().getOrDefault(variable, "") : value;
    }

    private static long maxBytes(String setting) {
        long bytes;
        try {
            bytes = setting.isEmpty() ? DEFAULT_MAX_BYTES : Long.parseLong(setting);
        } catch (NumberFormatException e) {
            bytes = -1;
        }
        if (bytes < 0) {
            throw new IllegalArgumentException(
                    "build: ferrocl.programCache.maxBytes must be a number of bytes, but is \"" + setting + "\"");
        }
        return bytes;
    }

    private static Path usualParent() {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        Path named = Path.of(
                System.getenv().getOrDefault(system.startsWith("windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME", ""));
        return named.isAbsolute()
                ? named
                : Path.of(System.getProperty("user.home", ""))
                        .resolve(system.startsWith("mac") ? "Library/Caches" : ".cache");
    }

    static String uniqueName() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong());
    }

    /** Keys that share a name only displace each other. */
    File file(byte[] key, String suffix) {
        CRC32 crc = new CRC32();
        crc.update(key);
        return new File(folder, Long.toHexString(crc.getValue()) + '-' + key.length + suffix);
    }

    @Nullable
    Compiled find(byte[] key) {
        File file = file(key, ENTRY);
        byte[] bytes = read(file);
        Compiled found = bytes == null ? null : Compiled.decode(bytes, key);
        if (found != null) {
            file.setLastModified(System.currentTimeMillis());
        }
        return found;
    }

    /** Streams, unlike channels, also work on a thread that has been interrupted. */
    byte @Nullable [] read(File file) {
        if (!file.isFile()) {
            return null;
        }
        try (InputStream in = new FileInputStream(file)) {
            int size = in.available();
            if (size > LARGEST_FILE_BYTES) {
                return null;
            }
            byte[] bytes = new byte[size];
            // In pieces, since the stream allocates native memory for the whole of each read.
            for (int at = 0; at < size; at += READ_BYTES) {
                int wanted = Math.min(READ_BYTES, size - at);
                if (in.readNBytes(bytes, at, wanted) != wanted) {
                    return null;
                }
            }
            return bytes;
        } catch (IOException evictedOrUnreadable) {
            return null;
        }
    }

    /** Returns whether it was written. Nothing is synced: a checksum finds what a power cut leaves. */
    boolean write(File file, byte[] bytes) {
        if (bytes.length > Math.min(maxBytes, LARGEST_FILE_BYTES)) {
            return false;
        }
        File partial = new File(folder, uniqueName() + ".partial");
        try {
            try (OutputStream out = new FileOutputStream(partial)) {
                out.write(bytes);
            }
            Files.move(partial.toPath(), file.toPath(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException fullOrGone) {
            partial.delete();
            return false;
        }
        trim(file);
        return true;
    }

    /** Removes what was left behind, and then the files that were used longest ago. */
    private void trim(File newest) {
        File[] files = folder.listFiles();
        if (files == null) {
            return;
        }
        long now = System.currentTimeMillis();
        long totalBytes = newest.length();
        List<Aged> others = new ArrayList<>();
        for (File file : files) {
            Aged aged = new Aged(file, file.lastModified(), file.length());
            if (file.equals(newest) || file.getName().equals(LOCK)) {
                continue;
            }
            if (!file.getName().endsWith(ENTRY) && now - aged.usedMillis() > ABANDONED_MILLIS) {
                file.delete();
            } else {
                others.add(aged);
                totalBytes += aged.bytes();
            }
        }
        Collections.sort(others);
        for (int i = 0; i < others.size() && (totalBytes > maxBytes || others.size() - i >= MOST_FILES); i++) {
            others.get(i).file().delete();
            totalBytes -= others.get(i).bytes();
        }
    }

    private record Aged(File file, long usedMillis, long bytes) implements Comparable<Aged> {
        @Override
        public int compareTo(Aged other) {
            return Long.compare(usedMillis, other.usedMillis);
        }
    }
}
