package dev.ferrocl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The plain typedefs and structs of a program, since a driver tells only their names. Whatever is declared twice, or
 * with a macro, an attribute or a condition inside, stays unknown and so unchecked.
 */
final class Declarations {

    private static final String NAME = "[A-Za-z_]\\w*+";
    private static final String TYPE = "((?:unsigned |signed |struct )?" + NAME + ")";

    private static final Pattern MEMBER = Pattern.compile("(?:const |volatile )*+" + TYPE + " (.+)");
    private static final Pattern DECLARATOR = Pattern.compile(NAME + "(?: ?\\[ ?([1-9]\\d{0,6}) ?])?");
    private static final int DEEPEST = 16;

    private final String text;
    private final String options;
    private final Map<String, DeviceType> known = new HashMap<>();
    private @Nullable String code;
    private @Nullable Set<String> macros;

    /** For a program whose text is not known. */
    static Declarations none() {
        return new Declarations("", "");
    }

    /** {@code text} is all that the compiler reads. */
    Declarations(String text, String options) {
        this.text = text;
        this.options = options;
    }

    /** The type of a parameter, or what it points to. */
    synchronized DeviceType of(String typeName) {
        return resolve(
                typeName.endsWith("*")
                        ? typeName.substring(0, typeName.length() - 1).stripTrailing()
                        : typeName,
                0);
    }

    private DeviceType resolve(String name, int depth) {
        DeviceType type = known.get(name);
        if (type == null) {
            // Built-in names come from the driver with macros expanded; deeper ones come from the text.
            type = depth > 0 && isMacro(name) ? DeviceType.UNKNOWN : DeviceType.builtIn(name);
        }
        if (type == null) {
            type = depth < DEEPEST && name.matches(TYPE) ? declared(name, depth + 1) : DeviceType.UNKNOWN;
            known.put(name, type);
        }
        return type;
    }

    private DeviceType declared(String name, int depth) {
        if (name.startsWith("struct ")) {
            List<String> bodies = all("\\b" + name + " ?\\{([^{}]*+\\} ?\\w*+ ?;)?");
            return bodies.size() == 1 ? struct(bodies.get(0), depth) : DeviceType.UNKNOWN_STRUCT;
        }
        List<String> typedefs = all("\\btypedef ((?:[^;{}]*+\\{[^{}]*+\\})?[^;{}]*?\\b" + name + " ?;)");
        // A declaration that a macro makes, or that has a struct inside, ends the same way.
        if (typedefs.size() != 1
                || all("(\\} ?" + name + " ?;)").size() > (typedefs.get(0).contains("}") ? 1 : 0)) {
            return DeviceType.UNKNOWN;
        }
        Matcher alias = Pattern.compile(TYPE + " " + name + " ?;").matcher(typedefs.get(0));
        Matcher struct =
                Pattern.compile("struct ?\\w*+ ?\\{(.*\\} ?" + name + " ?;)").matcher(typedefs.get(0));
        return alias.matches()
                ? resolve(alias.group(1), depth)
                : struct.matches() ? struct(struct.group(1), depth) : DeviceType.UNKNOWN;
    }

    /** {@code body} runs from after the opening brace to the last semicolon, or is empty if that was not plain. */
    private DeviceType struct(String body, int depth) {
        int close = body.indexOf('}');
        if (close < 0
                || isMacro(body.substring(close + 1, body.length() - 1).strip())
                || !all("(\\bpack ?\\()").isEmpty()) {
            return DeviceType.UNKNOWN_STRUCT;
        }
        long end = 0;
        int alignment = 1;
        List<DeviceType.Member> members = new ArrayList<>();
        Set<@Nullable String> scalars = new HashSet<>();
        for (String declaration : body.substring(0, close).strip().split(" ?; ?", 0)) {
            Matcher member = MEMBER.matcher(declaration);
            DeviceType type = member.matches() ? resolve(member.group(1), depth) : DeviceType.UNKNOWN;
            if (type.sizeBytes() == 0 || type.sizeBytes() > Integer.MAX_VALUE) {
                return DeviceType.UNKNOWN_STRUCT;
            }
            for (String declarator : member.group(2).split(" ?, ?", -1)) {
                Matcher length = DECLARATOR.matcher(declarator);
                if (!length.matches() || isMacro(declarator)) {
                    return DeviceType.UNKNOWN_STRUCT;
                }
                long offset = roundUp(end, type.alignmentBytes());
                long count = length.group(1) == null ? 1 : Long.parseLong(length.group(1));
                members.add(new DeviceType.Member(declarator, type, offset, count));
                end = offset + type.sizeBytes() * count;
            }
            alignment = Math.max(alignment, type.alignmentBytes());
            scalars.add(type.scalar());
        }
        return new DeviceType(
                scalars.size() == 1 ? scalars.iterator().next() : null,
                1,
                true,
                roundUp(end, alignment),
                alignment,
                members);
    }

    private static long roundUp(long value, int multiple) {
        return (value + multiple - 1) / multiple * multiple;
    }

    private boolean isMacro(String name) {
        Set<String> names = macros != null ? macros : new HashSet<>(all("# ?define (\\w+)"));
        if (macros == null) {
            macros = names;
            Pattern.compile("-D\\s*\"?(\\w+)").matcher(options).results().forEach(it -> names.add(it.group(1)));
        }
        return Arrays.stream(name.split("\\W+", -1)).anyMatch(names::contains);
    }

    /** The first group of each match in the text without its comments, where all white space is one space. */
    private List<String> all(String regex) {
        if (code == null) {
            code = String.join(" ", Comments.blankOut(text.lines().toList())).replaceAll("\\s+", " ");
        }
        return Pattern.compile(regex)
                .matcher(code)
                .results()
                .map(it -> Objects.requireNonNullElse(it.group(1), ""))
                .toList();
    }
}
