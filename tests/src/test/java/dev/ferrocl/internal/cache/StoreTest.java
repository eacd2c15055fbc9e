package dev.ferrocl.internal.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.internal.PrivateFolder;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    @TempDir
    Path folder;

    private static byte[] key(int number) {
        return ("key " + number).getBytes(UTF_8);
    }

    private static byte[] entry(int number, int binaryBytes) {
        return new Compiled("a log", "\nk\t\n", ByteBuffer.allocate(binaryBytes)).encode(key(number));
    }

    private static File put(Store store, int number, int binaryBytes) {
        File file = store.file(key(number), Store.ENTRY);
        assertTrue(store.write(file, entry(number, binaryBytes)));
        return file;
    }

    @Test
    void everyTruncationAndFlippedBitIsNoticed() {
        byte[] whole = entry(1, 40);
        assertArrayEquals(whole, Compiled.decode(whole, key(1)).encode(key(1)));
        assertNull(Compiled.decode(whole, key(2)));
        assertNull(Compiled.decode(Arrays.copyOf(whole, whole.length + 1), key(1)));
        for (int at = 0; at < whole.length; at++) {
            assertNull(Compiled.decode(Arrays.copyOf(whole, at), key(1)));
            assertNull(Compiled.decode(new byte[at], key(1)));
            for (int bit = 0; bit < 8; bit++) {
                byte[] damaged = whole.clone();
                damaged[at] ^= (byte) (1 << bit);
                assertNull(Compiled.decode(damaged, key(1)));
            }
        }
    }

    @Test
    void theEntryUsedLongestAgoGoesFirst() {
        Store store = new Store(folder.toFile(), 3500);
        for (int i = 1; i <= 3; i++) {
            assertTrue(put(store, i, 1000).setLastModified(i * 10_000L));
        }
        assertNotNull(store.find(key(1)));
        put(store, 4, 1000);
        assertArrayEquals(
                new int[] {1, 3, 4},
                IntStream.rangeClosed(1, 4)
                        .filter(i -> store.find(key(i)) != null)
                        .toArray());
        assertFalse(store.write(store.file(key(5), Store.ENTRY), entry(5, 4000)));
        assertEquals(3, folder.toFile().list().length);
    }

    @Test
    void filesAreBoundedInNumberAndLeftoversGo() throws IOException {
        for (int i = 0; i < 1010; i++) {
            Files.createFile(folder.resolve(i + Store.ENTRY));
        }
        Store store = new Store(folder.toFile(), 1 << 20);
        put(store, 1, 10);
        assertEquals(1000, folder.toFile().list().length);

        Store other = new Store(Files.createDirectory(folder.resolve("other")).toFile(), 1 << 20);
        File old = Files.createFile(folder.resolve("other/a.partial")).toFile();
        File fresh = Files.createFile(folder.resolve("other/b.partial")).toFile();
        assertTrue(old.setLastModified(10_000));
        put(other, 1, 10);
        assertFalse(old.exists());
        assertTrue(fresh.exists());
    }

    @Test
    void readersNeverSeeHalfAnEntry() {
        assumeTrue(File.separatorChar == '/', "Windows does not replace a file that is open");
        Store store = new Store(folder.toFile(), 1 << 26);
        put(store, 1, 100_000);
        IntStream.range(0, 200).parallel().forEach(i -> {
            put(store, 1, 100_000 + i);
            assertNotNull(store.find(key(1)));
        });
    }

    @Test
    void theFolderIsTheUsersAlone() throws IOException {
        assumeTrue(File.separatorChar == '/', "it sets POSIX permissions");
        Path made = PrivateFolder.lasting(folder.resolve("new/a b"), "cache", true);
        assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(made)));
        assertEquals(made, PrivateFolder.lasting(made.getParent(), "cache", true));

        Files.createSymbolicLink(folder.resolve("link"), made);
        assertThrows(IOException.class, () -> PrivateFolder.lasting(folder, "link", true));

        Files.setPosixFilePermissions(made, PosixFilePermissions.fromString("rwxr-xr-x"));
        assertThrows(IOException.class, () -> PrivateFolder.lasting(made.getParent(), "cache", true));

        Files.setPosixFilePermissions(made, PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThrows(IOException.class, () -> PrivateFolder.lasting(made, "cache", false));
        assertThrows(IOException.class, () -> PrivateFolder.lasting(made.resolve("deeper"), "cache", false));
        assertEquals(0, made.toFile().list().length);
    }
}
