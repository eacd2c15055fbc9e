package dev.ferrocl;

import dev.ferrocl.internal.BuiltInType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parameter's type, or the type that it points to, as far as it is known.
 *
 * @param scalar without its sign, the built-in type of a scalar, of a vector, or of all the members of a struct
 * @param lanes the components of a vector, or 1
 * @param sizeBytes 0 if unknown
 * @param members those of a struct that is known
 */
record DeviceType(
        @Nullable String scalar,
        int lanes,
        boolean isStruct,
        long sizeBytes,
        int alignmentBytes,
        List<Member> members) {
    /** {@code length} is that of an array, or 1. */
    record Member(String name, DeviceType type, long offset, long length) {}

    private static final String ATOMIC = "atomic_";

    static final DeviceType UNKNOWN = new DeviceType(null, 1, false, 0, 0, List.of());
    static final DeviceType UNKNOWN_STRUCT = new DeviceType(null, 1, true, 0, 0, List.of());

    /** A built-in scalar or vector, or null for any other name. */
    static @Nullable DeviceType builtIn(String name) {
        BuiltInType type = BuiltInType.named(name.startsWith(ATOMIC) ? name.substring(ATOMIC.length()) : name);
        return type == null
                ? null
                : new DeviceType(type.scalar(), type.lanes(), false, type.sizeBytes(), type.sizeBytes(), List.of());
    }

    /** For messages: {@code prefix} and the type in Java's terms, or {@code unknown}. */
    String describe(String unknown, String prefix) {
        if (isStruct) {
            return prefix + "struct" + (sizeBytes == 0 ? "" : " (" + sizeBytes + " bytes)");
        }
        if (scalar == null) {
            return unknown;
        }
        String name = scalar.equals("char") ? "byte" : scalar.equals("half") ? "short" : scalar;
        return prefix + name + (lanes == 1 ? "" : lanes);
    }

    /** Whether a value may be passed: a scalar or a vector of {@code given}, or a struct if that is null. */
    boolean takesValue(@Nullable Scalar given, int givenLanes, int givenBytes) {
        if (isStruct) {
            return given == null && (sizeBytes == 0 || sizeBytes == givenBytes);
        }
        return scalar == null || (given != null && given.fits(scalar) && givenLanes == lanes);
    }

    /** The first member that has something of another type in its place in a record of the same size, or null. */
    @Nullable
    Member misfit(Layout record, long at) {
        for (Member member : members) {
            long first = at + member.offset;
            long last = first + (member.length - 1) * member.type.sizeBytes;
            if (!member.type.fits(record, first) || (last != first && !member.type.fits(record, last))) {
                return member;
            }
        }
        return null;
    }

    private boolean fits(Layout record, long at) {
        if (isStruct || scalar == null) {
            return misfit(record, at) == null;
        }
        long laneBytes = sizeBytes / (lanes == 3 ? 4 : lanes);
        return record.fitsAt(at, scalar) && record.fitsAt(at + (lanes - 1) * laneBytes, scalar);
    }

    /** Whether it may point to such elements. Bytes serve for any struct, since programs pack those by hand. */
    boolean takesElements(Layout element) {
        Scalar given = element.scalar();
        if (sizeBytes == 0 || (isStruct && element == Scalar.BYTE)) {
            return true;
        }
        if (given == null) {
            return isStruct && sizeBytes == element.sizeBytes();
        }
        boolean stepsAlike = element.lanes() == 1 || isStruct || lanes == 1 || sizeBytes == element.sizeBytes();
        return scalar != null && given.fits(scalar) && stepsAlike;
    }
}
