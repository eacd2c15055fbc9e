package dev.ferrocl.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;

/** The bytes of the native library. They are checked before loading, because a load cannot be undone. */
final class NativeImage {
    static final String PLATFORM = platform(System.getProperty("os.name", ""), System.getProperty("os.arch", ""));
    static final String FILE_NAME = System.mapLibraryName("ferrocl");

    /** Holds the version, so that another Ferrocl in a parent class loader does not hide this one's library. */
    static final String RESOURCE = "/META-INF/ferrocl/" + NativeLibrary.VERSION + "/" + PLATFORM + "/" + FILE_NAME;

    /** In the library this is followed by its version and a NUL; see identity.rs. */
    private static final String VERSION_MARK = "ferrocl-native-version=";

    private static final String ELF_64_LITTLE_ENDIAN = "\177ELF\2\1";
    private static final int ELF_HEADER_BYTES = 64;
    private static final int ELF_SECTION_TABLE_OFFSET = 0x28;
    private static final int ELF_SECTION_ENTRY_BYTES = 0x3A;
    private static final int ELF_SECTION_COUNT = 0x3C;

    private NativeImage() {}

    static String platform(String osName, String osArch) {
        String os = osName.toLowerCase(Locale.ROOT).replace(" ", "");
        String arch = switch (osArch) {
            case "amd64", "x64" -> "x86_64";
            case "arm64" -> "aarch64";
            default -> osArch;
        };
        return (os.startsWith("windows") ? "windows" : os.startsWith("mac") ? "macos" : os) + "-" + arch;
    }

    static byte[] fromJar() throws IOException {
        try (InputStream resource = NativeImage.class.getResourceAsStream(RESOURCE)) {
            if (resource == null) {
                throw new IOException("not in the jar");
            }
            return checked(resource.readAllBytes());
        }
    }

    static byte[] checked(byte[] image) throws IOException {
        String text = new String(image, ISO_8859_1);
        // The Linux loader maps a truncated file and then dies of SIGBUS. Those of Windows and macOS refuse one.
        if (text.startsWith(ELF_64_LITTLE_ENDIAN) && !holdsSectionTable(image)) {
            throw new IOException("the file is truncated, at " + image.length + " bytes");
        }
        int mark = text.indexOf(VERSION_MARK);
        int end = mark < 0 ? -1 : text.indexOf('\0', mark);
        if (end < 0) {
            throw new IOException("the file is not Ferrocl's native library");
        }
        String version = text.substring(mark + VERSION_MARK.length(), end);
        if (!version.equals(NativeLibrary.VERSION)) {
            throw new IOException("the file is of version " + version + ", not " + NativeLibrary.VERSION);
        }
        return image;
    }

    /** Linkers write the section table last. */
    private static boolean holdsSectionTable(byte[] elf) {
        if (elf.length < ELF_HEADER_BYTES) {
            return false;
        }
        ByteBuffer header = ByteBuffer.wrap(elf).order(ByteOrder.LITTLE_ENDIAN);
        long tableBytes = (long) header.getChar(ELF_SECTION_ENTRY_BYTES) * header.getChar(ELF_SECTION_COUNT);
        long tableOffset = header.getLong(ELF_SECTION_TABLE_OFFSET);
        return tableOffset >= 0 && tableOffset <= elf.length - tableBytes;
    }
}
