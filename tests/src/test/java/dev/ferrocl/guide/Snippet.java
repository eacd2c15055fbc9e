package dev.ferrocl.guide;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Java block of a Markdown page, as the body of a method. {@code line} is that of its opening fence. */
record Snippet(String page, long line, String code) {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java *$(.*?)^ *``` *$");
    private static final Pattern IMPORT = Pattern.compile("(?m)^ *import .*;");

    /** The guide lists these. */
    private static final String IMPORTS = """
        import dev.ferrocl.*; import dev.ferrocl.opencl.*; import java.awt.image.BufferedImage;
        import java.nio.*; import java.nio.file.*; import java.util.*; import java.util.concurrent.*;
        """;

    static final String SOURCE = "kernel void scale(float factor, global float *x) { x[get_global_id(0)] *= factor; }";

    static List<Snippet> in(Path page) throws IOException {
        String text = Files.readString(page);
        List<Snippet> found = new ArrayList<>();
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            long line = text.substring(0, block.start()).lines().count() + 1;
            found.add(new Snippet(page.getFileName().toString(), line, block.group(1)));
        }
        return found;
    }

    String className() {
        return page.replaceAll("\\W", "_") + "_" + line;
    }

    /**
     * A class in which the block has the line numbers that it has on its page. The variables are fields, so that a
     * block may declare its own of the same names. {@code preamble} has more imports and members.
     */
    String toClass(String preamble) {
        String all = IMPORTS + preamble + code;
        String head = String.join(
                        " ",
                        IMPORT.matcher(all)
                                .results()
                                .map(found -> found.group())
                                .toList())
                + " public class " + className() + " { "
                + IMPORT.matcher(preamble).replaceAll("")
                + " String source; Context cl; CommandQueue queue; Kernel scale;"
                + " public " + className() + "(String source, Context cl, Kernel scale) {"
                + " this.source = source; this.cl = cl; this.queue = cl.queue(); this.scale = scale; }"
                + " public void run() throws Exception {";
        return head.replace('\n', ' ') + "\n".repeat((int) line - 1)
                + IMPORT.matcher(code).replaceAll("") + "}}";
    }

    @Override
    public String toString() {
        return page + ":" + line;
    }
}
