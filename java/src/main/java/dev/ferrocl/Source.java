package dev.ferrocl;

import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a program is built from, with its options. It is immutable.
 *
 * <p>Text is UTF-8. An {@code #include} is looked for among the {@linkplain #withHeader headers given}, then beside the
 * file or resource that includes it, then beside the first one. Any other is left to the driver and its {@code -I}.
 */
public final class Source {
    private static final int SPIRV_MAGIC = 0x07230203;
    private static final Pattern MACRO = Pattern.compile("[A-Za-z_]\\w*");

    /** Reads the text of a file or a resource by its name, or gives null if there is none. */
    interface Folder {
        @Nullable
        Unit read(@Nullable Unit includer, String name);
    }

    /** A text, and the name by which messages know it. */
    record Unit(String name, String text) {}

    final String name;
    final String text;
    final byte @Nullable [] spirv;
    final Folder folder;
    final Map<String, String> headers;
    final String definitions;
    final String options;

    private Source(String name, String text, byte @Nullable [] spirv, Folder folder) {
        this.name = name;
        this.text = text;
        this.spirv = spirv;
        this.folder = folder;
        headers = Map.of();
        definitions = "";
        options = "";
    }

    private Source(Source base, Map<String, String> headers, String definitions, String options) {
        name = base.name;
        text = base.text;
        spirv = base.spirv;
        folder = base.folder;
        this.headers = headers;
        this.definitions = definitions;
        this.options = options;
    }

    /** OpenCL C text. */
    public static Source of(String text) {
        return new Source("<source>", Checks.required("Source.of", "text", text), null, (includer, name) -> null);
    }

    /**
     * A file of OpenCL C or SPIR-V, which is read now. What it includes is read at each build.
     *
     * @throws UncheckedIOException if it cannot be read
     */
    public static Source file(Path file) {
        Checks.required("Source.file", "file", file);
        return of(file.toString(), SourceFiles.read("Source.file", file), SourceFiles.beside(file));
    }

    /**
     * A class-path resource of OpenCL C or SPIR-V, named as for {@link Class#getResource}: relative to the class's
     * package unless it starts with a slash. A named module must open the resource's package to {@code dev.ferrocl}.
     */
    public static Source resource(Class<?> owner, String name) {
        String call = "Source.resource";
        String path =
                SourceFiles.resourcePath(Checks.required(call, "owner", owner), Checks.required(call, "name", name));
        byte[] content = SourceFiles.readResource(owner, path);
        if (content == null) {
            throw Checks.invalid(
                    call,
                    "name",
                    "is \"" + name + "\", but " + owner.getName() + " finds no resource " + path
                            + (owner.getModule().isNamed() ? " in a package that is open to dev.ferrocl" : ""));
        }
        return of(path, content, SourceFiles.resourcesOf(owner));
    }

    /** A SPIR-V module. */
    public static Source spirv(byte[] module) {
        if (!isSpirv(Checks.required("Source.spirv", "module", module))) {
            throw Checks.invalid("Source.spirv", "module", "is not SPIR-V: it lacks the header, or whole 32-bit words");
        }
        return new Source("<SPIR-V>", "", module.clone(), (includer, name) -> null);
    }

    private static Source of(String name, byte[] content, Folder folder) {
        return isSpirv(content)
                ? new Source(name, "", content, folder)
                : new Source(name, SourceFiles.text(name, content), null, folder);
    }

    private static boolean isSpirv(byte[] content) {
        int magic = content.length >= 20 && content.length % 4 == 0
                ? ByteBuffer.wrap(content).getInt()
                : 0;
        return magic == SPIRV_MAGIC || Integer.reverseBytes(magic) == SPIRV_MAGIC;
    }

    /** With more options for the compiler, such as {@code -cl-fast-relaxed-math}. */
    public Source withOptions(String more) {
        return new Source(
                this, headers, definitions, (options + " " + Checks.required("withOptions", "more", more)).strip());
    }

    /** With a text that {@code #include "name"} finds. */
    public Source withHeader(String name, String text) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(Checks.required("withHeader", "name", name), Checks.required("withHeader", "text", text));
        return new Source(this, more, definitions, options);
    }

    /** With a macro. A number becomes a literal of its type; a string, which must be one line, is used as it is. */
    public Source define(String name, Object value) {
        if (spirv != null) {
            throw Checks.invalid("define", "the source", "is SPIR-V, which has no macros");
        }
        if (!MACRO.matcher(Checks.required("define", "name", name)).matches()) {
            throw Checks.invalid("define", "name", "must be an identifier, but is \"" + name + "\"");
        }
        String body = literal(Checks.required("define", "value", value));
        String outsideStrings = body.replaceAll("\"(?:\\\\.|[^\"\\\\])*+\"", "");
        if (body.contains("\n")
                || body.contains("\r")
                || body.strip().endsWith("\\")
                || outsideStrings.contains("/*")) {
            throw Checks.invalid("define", "value", "must be one line with no comment, but is \"" + body + "\"");
        }
        return new Source(
                this, headers, definitions + "#undef " + name + "\n#define " + name + " " + body + "\n", options);
    }

    private static String literal(Object value) {
        if (value instanceof Boolean flag) {
            return flag ? "1" : "0";
        }
        if (!(value instanceof Number number)) {
            return value.toString();
        }
        String digits = value + (value instanceof Float ? "f" : value instanceof Long ? "L" : "");
        if (!Double.isFinite(number.doubleValue())) {
            digits = digits.startsWith("NaN") ? "NAN" : digits.startsWith("-") ? "-INFINITY" : "INFINITY";
        } else if (value.equals(Integer.MIN_VALUE) || value.equals(Long.MIN_VALUE)) {
            // Without its sign, the literal would not fit its type.
            digits = (number.longValue() + 1) + (value instanceof Long ? "L" : "") + " - 1";
        }
        return digits.startsWith("-") ? "(" + digits + ")" : digits;
    }

    @Override
    public String toString() {
        return "Source " + name;
    }
}
