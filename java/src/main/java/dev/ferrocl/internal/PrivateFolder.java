package dev.ferrocl.internal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** A new folder that no other user can change, for one copy of the native library. Closing it removes both. */
public final class PrivateFolder implements AutoCloseable {
    private static final String PREFIX = "ferrocl-native-";

    /** Windows cannot delete a loaded library. A file of this name tells later runs that they may try. */
    private static final String FINISHED = "finished";

    /** A folder lives for milliseconds. One this old was left by a JVM that was killed. */
    private static final long ABANDONED_MILLIS = 10 * 60 * 1000;

    private static final int WRITABLE_BY_GROUP_OR_OTHERS = 0b000_010_010;
    private static final int OPEN_TO_OTHERS = 0b000_111_111;
    private static final int STICKY = 0b1_000_000_000;

    private static final boolean UNIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

    private final Path folder;

    private PrivateFolder(Path parent) throws IOException {
        folder = parent.resolve(
                PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        create(folder);
    }

    private static void create(Path folder) throws IOException {
        if (UNIX) {
            Files.createDirectory(folder, ownerOnly());
        } else {
            Files.createDirectory(folder);
        }
    }

    /** Makes the folder in a parent where no other user could swap it for one of theirs. */
    static PrivateFolder inGuarded(String parent) throws IOException {
        Path real = Path.of(parent).toRealPath();
        if (UNIX) {
            requireGuarded(real);
        }
        return new PrivateFolder(real);
    }

    /** Makes the folder in a parent that the user chose, and thereby vouches for. */
    static PrivateFolder inTrusted(String parent) throws IOException {
        Path path = Path.of(parent);
        return new PrivateFolder((Files.isDirectory(path) ? path : Files.createDirectories(path)).toRealPath());
    }

    /** Finds or makes a folder that outlives the process and that no other user can read or change. */
    public static Path lasting(Path parent, String name, boolean trusted) throws IOException {
        Path existing = parent;
        while (!Files.isDirectory(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        boolean missing = !existing.equals(parent);
        if (missing && UNIX && !trusted) {
            requireGuarded(existing.toRealPath());
        }
        Path folder = (missing ? createAll(parent) : parent).toRealPath().resolve(name);
        if (UNIX && !trusted) {
            requireGuarded(Objects.requireNonNull(folder.getParent()));
        }
        if (!Files.exists(folder, NOFOLLOW_LINKS)) {
            try {
                create(folder);
                admitOnly(folder, Files.getOwner(folder));
            } catch (FileAlreadyExistsException e) {
                // Another JVM was first. Whose it is gets checked below.
            }
        }
        if (!Files.isDirectory(folder, NOFOLLOW_LINKS) || !isPrivate(folder)) {
            throw new IOException(folder + " is not a folder of this user's alone");
        }
        return folder;
    }

    private static Path createAll(Path folder) throws IOException {
        return UNIX ? Files.createDirectories(folder, ownerOnly()) : Files.createDirectories(folder);
    }

    private static FileAttribute<?> ownerOnly() {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
    }

    private static boolean isPrivate(Path folder) throws IOException {
        UserPrincipal owner = Files.getOwner(folder);
        if (UNIX) {
            return owner.equals(currentUser()) && ((int) Files.getAttribute(folder, "unix:mode") & OPEN_TO_OTHERS) == 0;
        }
        // What an elevated process makes belongs to the administrators, so a new file shows whose ours would be.
        Path probe = Files.createFile(
                folder.resolve(Long.toHexString(ThreadLocalRandom.current().nextLong())));
        try {
            return owner.equals(Files.getOwner(probe));
        } finally {
            Files.deleteIfExists(probe);
        }
    }

    Path writeLibrary(byte[] image) throws IOException {
        UserPrincipal owner = Files.getOwner(folder);
        admitOnly(folder, owner);
        removeLeftovers(owner);
        // java.io, here and for the listing, spares a starting JVM some forty classes.
        File file = folder.resolve(NativeImage.FILE_NAME).toFile();
        if (!file.createNewFile()) {
            throw new FileAlreadyExistsException(file.getPath());
        }
        try (OutputStream out = new FileOutputStream(file)) {
            out.write(image);
        }
        return file.toPath();
    }

    @Override
    public void close() {
        if (!remove(folder)) {
            try {
                Files.createFile(folder.resolve(FINISHED));
            } catch (IOException e) {
                // A later run removes the folder all the same, once it is old.
            }
        }
    }

    private static void requireGuarded(Path parent) throws IOException {
        UserPrincipal user = currentUser();
        // In a user namespace, the system's folders belong to an unmapped user rather than to root.
        UserPrincipal system = Files.getOwner(Path.of("/"));
        for (Path step = parent; step != null; step = step.getParent()) {
            UserPrincipal owner = Files.getOwner(step);
            if (!owner.equals(user) && !owner.equals(system) && (int) Files.getAttribute(step, "unix:uid") != 0) {
                throw new IOException(step + " belongs to " + owner.getName() + ", who could swap the library");
            }
            int mode = (int) Files.getAttribute(step, "unix:mode");
            if ((mode & WRITABLE_BY_GROUP_OR_OTHERS) != 0 && (mode & STICKY) == 0) {
                throw new IOException("other users can write to " + step + " and could swap the library");
            }
        }
    }

    private static UserPrincipal currentUser() throws IOException {
        // A container's user often has no name to look up.
        Path process = Path.of("/proc/self");
        return Files.exists(process)
                ? Files.getOwner(process)
                : FileSystems.getDefault()
                        .getUserPrincipalLookupService()
                        .lookupPrincipalByName(System.getProperty("user.name"));
    }

    private static void admitOnly(Path folder, UserPrincipal owner) throws IOException {
        AclFileAttributeView access = Files.getFileAttributeView(folder, AclFileAttributeView.class);
        if (access != null) {
            access.setAcl(List.of(AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(owner)
                    .setPermissions(AclEntryPermission.values())
                    .setFlags(AclEntryFlag.FILE_INHERIT)
                    .build()));
        }
    }

    private void removeLeftovers(UserPrincipal owner) {
        // A parent may be writable and yet not listable; loading does not depend on this.
        String[] names = folder.toFile().getParentFile().list();
        for (String name : names == null ? new String[0] : names) {
            try {
                if (name.startsWith(PREFIX) && isLeftover(folder.resolveSibling(name), owner)) {
                    remove(folder.resolveSibling(name));
                }
            } catch (InvalidPathException e) {
                // The locale cannot spell it, so it is none of ours.
            }
        }
    }

    private boolean isLeftover(Path sibling, UserPrincipal owner) {
        try {
            // The age is measured by the file system's clock, which on a network may differ from ours.
            long ageMillis = Files.getLastModifiedTime(folder).toMillis()
                    - Files.getLastModifiedTime(sibling, NOFOLLOW_LINKS).toMillis();
            return Files.isDirectory(sibling, NOFOLLOW_LINKS)
                    && Files.getOwner(sibling, NOFOLLOW_LINKS).equals(owner)
                    && (ageMillis > ABANDONED_MILLIS || Files.exists(sibling.resolve(FINISHED)));
        } catch (IOException e) {
            return false; // Its JVM has just removed it.
        }
    }

    private static boolean remove(Path folder) {
        try {
            Files.deleteIfExists(folder.resolve(NativeImage.FILE_NAME));
            Files.deleteIfExists(folder.resolve(FINISHED));
            Files.deleteIfExists(folder);
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
