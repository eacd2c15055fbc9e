package dev.ferrocl;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A parameter's type, or the type that it points to, as far as its name tells. A typedef's name tells nothing.
 *
 * @param scalar a built-in scalar without its sign, or null for any other type
 * @param lanes the components of a vector, or 1
 */
record DeviceType(@Nullable String scalar, int lanes, boolean isStruct) {
    private static final Pattern BUILT_IN =
            Pattern.compile("(?:u|unsigned |signed )?(char|short|int|long|half|float|double)(2|3|4|8|16)?");

    static DeviceType of(String typeName) {
        String name = (typeName.endsWith("*") ? typeName.substring(0, typeName.length() - 1) : typeName).strip();
        Matcher matcher = BUILT_IN.matcher(name.startsWith("atomic_") ? name.substring("atomic_".length()) : name);
        if (!matcher.matches()) {
            return new DeviceType(null, 1, name.startsWith("struct "));
        }
        return new DeviceType(
                matcher.group(1), matcher.group(2) == null ? 1 : Integer.parseInt(matcher.group(2)), false);
    }

    /** Whether a value may be passed: a scalar or a vector of {@code given}, or a struct if that is null. */
    boolean takesValue(@Nullable Scalar given, int givenLanes) {
        if (scalar == null) {
            return !isStruct || given == null;
        }
        return given != null && given.fits(scalar) && givenLanes == lanes;
    }

    /** Whether it may point to such elements. Bytes serve for any struct, since programs pack those by hand. */
    boolean takesElements(Layout element) {
        Scalar given = element.scalar();
        if (scalar == null) {
            return !isStruct || given == null || element == Scalar.BYTE;
        }
        return given != null && given.fits(scalar) && (element.lanes() == 1 || lanes == 1 || sameStride(element));
    }

    private boolean sameStride(Layout element) {
        return (element.lanes() == 3 ? 4 : element.lanes()) == (lanes == 3 ? 4 : lanes);
    }
}
