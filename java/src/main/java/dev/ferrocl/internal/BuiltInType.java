package dev.ferrocl.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A scalar or a vector of OpenCL C.
 *
 * @param scalar the type of a component, without its sign
 */
public record BuiltInType(String scalar, int lanes) {
    private static final Pattern NAME =
            Pattern.compile("(?:u|unsigned |signed )?(char|short|int|long|half|float|double)(2|3|4|8|16)?");

    /** Null for the name of any other type. */
    public static @Nullable BuiltInType named(String name) {
        Matcher matcher = NAME.matcher(name);
        return matcher.matches()
                ? new BuiltInType(matcher.group(1), matcher.group(2) == null ? 1 : Integer.parseInt(matcher.group(2)))
                : null;
    }

    public int sizeBytes() {
        int laneBytes = switch (scalar) {
            case "char" -> 1;
            case "short", "half" -> 2;
            case "int", "float" -> 4;
            default -> 8;
        };
        return laneBytes * (lanes == 3 ? 4 : lanes);
    }
}
