package dev.ferrocl;

import dev.ferrocl.Source.Folder;
import dev.ferrocl.Source.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Reads sources and their includes from files and from the class path. */
final class SourceFiles {
    private SourceFiles() {}

    static byte[] read(String call, Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(call + ": cannot read " + file.toAbsolutePath() + ": " + e, e);
        }
    }

    static String text(String name, byte[] content) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(content))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException("Source: " + name + " is not UTF-8 text; save it as UTF-8", e);
        }
    }

    static Folder beside(Path root) {
        return (includer, name) -> {
            try {
                Path from = includer == null ? root : root.getFileSystem().getPath(includer.name());
                Path file = from.resolveSibling(name.replace('\\', '/'));
                if (!Files.isRegularFile(file)) {
                    return null;
                }
                String real = file.toRealPath().toString();
                return new Unit(real, text(real, read("build", file)));
            } catch (InvalidPathException noFileName) {
                return null;
            } catch (IOException e) {
                throw new UncheckedIOException("build: cannot read the include " + name + ": " + e, e);
            }
        };
    }

    static Folder resourcesOf(Class<?> owner) {
        return (includer, name) -> {
            String from = includer == null ? "/" : includer.name();
            String path = resolve(from.substring(0, from.lastIndexOf('/') + 1), name.replace('\\', '/'));
            byte[] content = readResource(owner, path);
            return content == null ? null : new Unit(path, text(path, content));
        };
    }

    static String resourcePath(Class<?> owner, String name) {
        return resolve(owner.getPackageName().replace('.', '/') + "/", name);
    }

    /** A jar knows no {@code ..}, so those are worked out here. */
    private static String resolve(String folder, String name) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (name.startsWith("/") ? name : folder + name).split("/", -1)) {
            if (part.equals("..")) {
                parts.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return "/" + String.join("/", parts);
    }

    static byte @Nullable [] readResource(Class<?> owner, String path) {
        try (InputStream in = owner.getResourceAsStream(path)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException("Source.resource: cannot read " + path + ": " + e, e);
        }
    }
}
