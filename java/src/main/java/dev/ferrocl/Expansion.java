package dev.ferrocl;

import dev.ferrocl.Source.Unit;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A source with its includes pasted in. {@code #line} directives keep the compiler's messages true. Conditions are left
 * to the compiler, so an include that is not found stays as it is: it may never be reached.
 */
final class Expansion {
    private static final int MOST_CHARS = 64 << 20;
    private static final int DEEPEST = 200;
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*#\\s*(\\w+)\\s*(.*)", Pattern.DOTALL);
    private static final Pattern MARK = Pattern.compile("#line (\\d{1,9}) \"(.*)\"");
    /** A place under the name that Oclgrind or NVIDIA's driver gives the whole text. */
    private static final Pattern RAW_PLACE = Pattern.compile("^(?:input\\.cl|<kernel>):(\\d{1,9})");

    private static final Pattern UNSAFE_IN_LABEL = Pattern.compile("[^ -~]|[\"?]");
    private static final Pattern HEADER_NAME = Pattern.compile("\"([^\"]+)\"|<([^>]+)>");

    private final Source source;
    private final Unit root;
    private final StringBuilder text = new StringBuilder();
    /** The text of each unit, by the name that the compiler knows. */
    private final Map<String, String> texts = new LinkedHashMap<>();

    private final Map<String, Integer> numbers = new HashMap<>();
    private final Deque<String> open = new ArrayDeque<>();
    /** Guarded units that were included under no condition, so that including them again does nothing. */
    private final Set<String> spent = new HashSet<>();

    private final Set<String> guards = new HashSet<>();
    private boolean complete = true;

    Expansion(Source source) {
        this.source = source;
        root = new Unit(source.name, source.text);
        text.append(source.definitions);
        paste(root, true);
    }

    String text() {
        return text.toString();
    }

    /** Whether the text is all that the compiler will read. */
    boolean isComplete() {
        return complete;
    }

    private void paste(Unit unit, boolean unconditional) {
        if (unit.text().indexOf('\0') >= 0) {
            throw Checks.invalid("build", unit.name(), "has a NUL character, so it is not UTF-8 text");
        }
        String label = UNSAFE_IN_LABEL.matcher(unit.name().replace('\\', '/')).replaceAll("_");
        String plain = unit.text().replace("\uFEFF", "");
        texts.put(label, plain);
        if (open.isEmpty() && !plain.contains("include") && !plain.contains("once")) {
            // Scanning a text that needs no change would take longer than loading its cached binary.
            mark(1, label);
            text.append(plain.replace("\r\n", "\n").replace('\r', '\n')).append(plain.endsWith("\n") ? "\n" : "\n\n");
            return;
        }
        List<String> all = plain.lines().toList();
        List<String> code = Comments.blankOut(all);
        String guard = guardOf(code);
        boolean once = code.stream().anyMatch(Expansion::isPragmaOnce);
        if (guard != null) {
            guards.add(guard);
        }
        if (unconditional && (once || guard != null)) {
            spent.add(unit.name());
        }
        if (once) {
            String macro = "FERROCL_ONCE_" + numbers.computeIfAbsent(unit.name(), name -> numbers.size());
            text.append("#ifndef ")
                    .append(macro)
                    .append("\n#define ")
                    .append(macro)
                    .append('\n');
        }
        boolean excludesItself = once || guard != null;
        open.push(excludesItself ? unit.name() : "");
        pasteLines(unit, label, all, code, unconditional ? (guard == null ? 0 : 1) : -1);
        open.pop();
        // The empty line ends a last line that has a backslash.
        text.append(once ? "\n#endif\n" : "\n");
    }

    /** {@code plainDepth} is the nesting of conditions at which a line is sure to be compiled. */
    private void pasteLines(Unit unit, String label, List<String> all, List<String> code, int plainDepth) {
        mark(1, label);
        int depth = 0;
        boolean shifted = false;
        for (int i = 0; i < all.size(); i++) {
            Matcher directive = DIRECTIVE.matcher(code.get(i));
            String word = code.get(i).indexOf('#') >= 0 && directive.matches() ? directive.group(1) : "";
            depth += word.startsWith("if") ? 1 : word.equals("endif") ? -1 : 0;
            Unit included = word.equals("include") ? find(unit, directive.group(2)) : null;
            if (included != null || isPragmaOnce(code.get(i))) {
                text.append(Comments.opening(code, i));
                if (included != null) {
                    include(included, depth == plainDepth);
                    shifted = true;
                }
                mark(i + 1, label);
                text.append(Comments.closing(code, i)).append('\n');
                continue;
            }
            text.append(all.get(i)).append('\n');
            if (word.startsWith("include") || code.get(i).contains("__has_include")) {
                complete = false;
            } else if (word.equals("undef")
                    && guards.contains(directive.group(2).strip())) {
                spent.clear();
            } else if (shifted && word.matches("el.*|endif") && Comments.endsPlainly(all, code, i)) {
                // The compiler skips a #line in a branch that it does not take, but counts the lines pasted there.
                mark(i + 2, label);
            }
        }
    }

    private void include(Unit unit, boolean unconditional) {
        if (open.size() >= DEEPEST || text.length() > MOST_CHARS) {
            throw Checks.invalid(
                    "build",
                    unit.name(),
                    "is included too deeply or too often; give it #pragma once or an include guard");
        }
        if (!spent.contains(unit.name()) && !open.contains(unit.name())) {
            paste(unit, unconditional);
        }
    }

    private void mark(int line, String label) {
        text.append("#line ").append(line).append(" \"").append(label).append("\"\n");
    }

    private @Nullable Unit find(Unit includer, String operand) {
        Matcher header = HEADER_NAME.matcher(operand);
        if (!header.lookingAt()) {
            return null;
        }
        String name = header.group(1) != null ? header.group(1) : header.group(2);
        String given = source.headers.get(name);
        if (given != null) {
            return new Unit(name, given);
        }
        Unit beside = source.headers.containsKey(includer.name()) ? null : source.folder.read(includer, name);
        return beside != null ? beside : source.folder.read(root, name);
    }

    private static boolean isPragmaOnce(String code) {
        return code.contains("once") && code.matches("\\s*#\\s*pragma\\s+once\\s*");
    }

    /** The macro of an {@code #ifndef} and {@code #define} that enclose the whole unit, or null. */
    private static @Nullable String guardOf(List<String> code) {
        List<String> filled = code.stream().filter(line -> !line.isBlank()).toList();
        String macro = filled.size() < 3
                ? ""
                : filled.get(0).replaceFirst("^\\s*#\\s*(?:ifndef\\s+|if\\s*!\\s*defined\\W+)(\\w+)[\\s)]*$", "$1");
        if (!macro.matches("\\w+") || !filled.get(1).matches("\\s*#\\s*define\\s+" + macro + "\\b.*")) {
            return null;
        }
        int depth = 0;
        for (int i = 0; i < filled.size(); i++) {
            Matcher directive = DIRECTIVE.matcher(filled.get(i));
            String word = directive.matches() ? directive.group(1) : "";
            depth += word.startsWith("if") ? 1 : word.equals("endif") ? -1 : 0;
            if (depth == 0 || (depth == 1 && word.startsWith("el"))) {
                return depth == 0 && i == filled.size() - 1 ? macro : null;
            }
        }
        return null;
    }

    /** The first error of a log with its source line and a caret, or nothing if it names no line of ours. */
    String offendingLine(String log) {
        String labels = texts.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
        Pattern place = Pattern.compile("(" + labels + ")(?:\", line |[:(])(\\d{1,9})(?::(\\d{1,9}))?");
        for (String logged : log.lines().toList()) {
            String message = place.matcher(logged).lookingAt()
                    ? logged
                    : RAW_PLACE.matcher(logged).replaceFirst(raw -> Matcher.quoteReplacement(truePlace(raw)));
            Matcher found = place.matcher(message);
            if (!message.matches("(?i)(.*\\W)?error ?:.*") || !found.find()) {
                continue;
            }
            List<String> all =
                    Objects.requireNonNull(texts.get(found.group(1))).lines().toList();
            int number = Integer.parseInt(found.group(2));
            if (number >= 1 && number <= all.size()) {
                String line = all.get(number - 1);
                return "\n" + message + "\n    " + line + (found.group(3) == null ? "" : caret(line, found.group(3)));
            }
        }
        return "";
    }

    /** Oclgrind ignores {@code #line}, and counts the lines of the whole text. */
    private String truePlace(MatchResult raw) {
        int number = Integer.parseInt(raw.group(1));
        List<String> before = text().lines().limit(Math.max(0, number - 1)).toList();
        for (int i = before.size() - 1; i >= 0; i--) {
            Matcher mark = MARK.matcher(before.get(i));
            if (mark.matches()) {
                return mark.group(2) + ":" + (Long.parseLong(mark.group(1)) + number - i - 2);
            }
        }
        return raw.group();
    }

    /** Compilers count columns in bytes. */
    private static String caret(String line, String column) {
        byte[] bytes = line.getBytes(StandardCharsets.UTF_8);
        int before = Math.max(0, Math.min(Integer.parseInt(column) - 1, bytes.length));
        return "\n    " + new String(bytes, 0, before, StandardCharsets.UTF_8).replaceAll("[^\\t]", " ") + "^";
    }
}
