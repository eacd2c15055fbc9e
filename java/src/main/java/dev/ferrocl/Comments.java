package dev.ferrocl;

import java.util.ArrayList;
import java.util.List;

/** Tells the comments of OpenCL C from its code, so that a directive in a comment is not taken for one. */
final class Comments {
    /** Whitespace that ends a blanked line on which a block comment is still open. */
    private static final String STILL_OPEN = "\f";

    private Comments() {}

    /** The lines with each comment turned into spaces. A line that continues the one before starts with a dot. */
    static List<String> blankOut(List<String> lines) {
        List<String> code = new ArrayList<>(lines.size());
        boolean inBlock = false;
        boolean continued = false;
        for (String line : lines) {
            if (!inBlock && !continued && line.indexOf('/') < 0 && line.indexOf('\\') < 0) {
                code.add(line.replace('\f', ' '));
                continue;
            }
            StringBuilder out = new StringBuilder(continued && !inBlock ? "." : "");
            char quote = 0;
            for (int i = 0; i < line.length(); i++) {
                char c = line.charAt(i);
                if (inBlock || (quote == 0 && line.startsWith("/*", i))) {
                    if (line.startsWith(inBlock ? "*/" : "/*", i)) {
                        inBlock = !inBlock;
                        out.append(' ');
                        i++;
                    }
                } else if (quote == 0 && line.startsWith("//", i)) {
                    break;
                } else {
                    out.append(c == '\f' ? ' ' : c);
                    if (quote != 0 && c == '\\' && i + 1 < line.length()) {
                        out.append(line.charAt(++i));
                    } else if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
                        quote = c == quote ? 0 : c;
                    }
                }
            }
            continued = line.stripTrailing().endsWith("\\");
            code.add(inBlock ? out + STILL_OPEN : out.toString());
        }
        return code;
    }

    /** What must stand first in the place of a line that is taken out, to end a comment that ran into it. */
    static String opening(List<String> code, int index) {
        return index > 0 && code.get(index - 1).endsWith(STILL_OPEN) ? "*/\n" : "";
    }

    /** What must stand last in the place of a line that is taken out, to start a comment that runs on from it. */
    static String closing(List<String> code, int index) {
        return code.get(index).endsWith(STILL_OPEN) ? "/*" : "";
    }

    /** Whether a directive may follow the line. */
    static boolean endsPlainly(List<String> lines, List<String> code, int index) {
        return !code.get(index).endsWith(STILL_OPEN)
                && !lines.get(index).stripTrailing().endsWith("\\");
    }
}
