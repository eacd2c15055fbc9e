package dev.ferrocl.loading;

import dev.ferrocl.internal.NativeLibrary;
import dev.ferrocl.testing.ChildJvm;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A program that loads the native library and prints where from, with what the loading tests share. */
final class Loader {
    static final String FILE_NAME = System.mapLibraryName("ferrocl");

    private Loader() {}

    public static void main(String[] args) throws IOException {
        NativeLibrary.load();
        NativeLibrary.load();
        System.out.println("loaded " + mappedCopies());
    }

    /** The files whose code this process has mapped: a load that failed can leave its data. Only Linux tells. */
    static List<String> mappedCopies() throws IOException {
        Path maps = Path.of("/proc/self/maps");
        return Files.notExists(maps)
                ? List.of()
                : Files.readAllLines(maps).stream()
                        .filter(line -> line.contains(FILE_NAME) && line.contains(" r-x"))
                        .map(line -> line.substring(line.indexOf('/')))
                        .distinct()
                        .toList();
    }

    static ChildJvm withTemp(Path temp) {
        return withTemp(Loader.class, temp);
    }

    static ChildJvm withTemp(Class<?> mainClass, Path temp) {
        return ChildJvm.of(mainClass).property("java.io.tmpdir", temp).property("ferrocl.native.path", "");
    }

    static Path locationOf(Class<?> type) throws Exception {
        URL location = type.getProtectionDomain().getCodeSource().getLocation();
        return Path.of(location.toURI());
    }

    /** The library in the jar under test. */
    static byte[] image() throws Exception {
        try (ZipFile jar = new ZipFile(locationOf(NativeLibrary.class).toFile())) {
            String arch = System.getProperty("os.arch").replace("amd64", "x86_64");
            ZipEntry entry = jar.stream()
                    .filter(candidate -> candidate.getName().endsWith(arch + "/" + FILE_NAME))
                    .findFirst()
                    .orElseThrow();
            try (InputStream bytes = jar.getInputStream(entry)) {
                return bytes.readAllBytes();
            }
        }
    }

    static List<Path> contents(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }
}
