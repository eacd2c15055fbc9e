package dev.ferrocl.internal.cache;

import java.util.HashSet;
import java.util.Set;
import java.util.StringTokenizer;

/**
 * Tells whether a build may depend on more than its text and options. It errs on the side of yes: what stands in a
 * comment or a string counts too, since compilers disagree on where those end.
 */
final class HiddenInputs {
    private static final String[] DIRECTIVES = {"include", "import", "embed", "/*", "\\"};
    private static final String[] WORDS = {
        "__has_include", "__has_include_next", "__has_embed", "__DATE__", "__TIME__", "__TIMESTAMP__", ".incbin"
    };
    private static final String[] PLAIN_OPTIONS = {"-cl-", "-D", "-U", "-I", "-W", "-w", "-O"};

    private HiddenInputs() {}

    /** {@code text} has the includes that were found pasted in. */
    static boolean mayAffect(String text, String options) {
        String code = spliced(text) + '\n' + options;
        // Not every compiler reads trigraphs.
        if (!arePlain(options) || code.contains("??=") || code.contains("??/")) {
            return true;
        }
        for (String word : WORDS) {
            if (code.contains(word)) {
                return true;
            }
        }
        return readsFile(code, "#")
                || readsFile(code, "%:")
                || ((code.contains("##") || code.contains("%:%:")) && couldPasteWord(code));
    }

    /** An unknown option may name a file, as {@code -include} and {@code @file} do. */
    private static boolean arePlain(String options) {
        for (StringTokenizer words = new StringTokenizer(options, " \t\n\r\f\"'\\"); words.hasMoreTokens(); ) {
            String word = words.nextToken();
            boolean isOperand = !word.startsWith("-") && !word.startsWith("@");
            if (!isOperand && (!startsWithAny(word, 0, PLAIN_OPTIONS) || word.startsWith(",", 3))) {
                return false;
            }
        }
        return true;
    }

    /** Joins continued lines. Clang allows blanks after the backslash. */
    private static String spliced(String text) {
        StringBuilder joined = new StringBuilder();
        int from = 0;
        for (int at = text.indexOf('\\'); at >= 0; at = text.indexOf('\\', at + 1)) {
            int end = at + 1;
            while (end < text.length() && " \t\f\013".indexOf(text.charAt(end)) >= 0) {
                end++;
            }
            if (text.startsWith("\n", end) || text.startsWith("\r", end)) {
                joined.append(text, from, at);
                from = end + (text.startsWith("\r\n", end) ? 2 : 1);
            }
        }
        return from == 0 ? text : joined.append(text, from, text.length()).toString();
    }

    private static boolean readsFile(String code, String hash) {
        for (int at = code.indexOf(hash); at >= 0; at = code.indexOf(hash, at + 1)) {
            int word = at + hash.length();
            while (word < code.length() && isBlankInLine(code.charAt(word))) {
                word++;
            }
            if (startsWithAny(code, word, DIRECTIVES)) {
                return true;
            }
        }
        return false;
    }

    /** Clang takes Unicode's spaces for blanks. */
    private static boolean isBlankInLine(char c) {
        return c != '\n' && (c <= ' ' || c > '~');
    }

    static boolean startsWithAny(String text, int at, String[] starts) {
        for (String start : starts) {
            if (text.startsWith(start, at)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the {@code ##} operator could put one of the words together from the identifiers at hand. */
    private static boolean couldPasteWord(String code) {
        Set<String> identifiers = new HashSet<>();
        int start = 0;
        for (int i = 0; i <= code.length(); i++) {
            char c = i < code.length() ? code.charAt(i) : ' ';
            if (c != '_' && (c < 'a' || c > 'z') && (c < 'A' || c > 'Z')) {
                if (i > start) {
                    identifiers.add(code.substring(start, i));
                }
                start = i + 1;
            }
        }
        for (String word : WORDS) {
            if (isMadeOf(word, identifiers)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isMadeOf(String word, Set<String> pieces) {
        boolean[] reached = new boolean[word.length() + 1];
        reached[0] = true;
        for (int from = 0; from < word.length(); from++) {
            for (int to = from + 1; reached[from] && to <= word.length(); to++) {
                reached[to] |= pieces.contains(word.substring(from, to));
            }
        }
        return reached[word.length()];
    }
}
