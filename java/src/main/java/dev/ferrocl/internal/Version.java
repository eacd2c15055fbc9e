package dev.ferrocl.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Versions packed as OpenCL's {@code cl_version}, which compare as numbers. */
public final class Version {
    public static final int V1_0 = of(1, 0);
    public static final int V1_1 = of(1, 1);
    public static final int V1_2 = of(1, 2);
    public static final int V2_0 = of(2, 0);
    public static final int V2_1 = of(2, 1);
    public static final int V3_0 = of(3, 0);

    private static final Pattern TEXT = Pattern.compile("OpenCL (?:C )?(\\d{1,2})\\.(\\d{1,2})");

    private Version() {}

    public static int of(int major, int minor) {
        return major << 22 | minor << 12;
    }

    /** Reads a platform's or device's version string. One that breaks the format counts as 1.0. */
    public static int parse(String text) {
        Matcher matcher = TEXT.matcher(text);
        return matcher.find() ? of(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2))) : V1_0;
    }

    public static int major(int version) {
        return version >>> 22;
    }

    public static int minor(int version) {
        return version >>> 12 & 0x3FF;
    }

    public static String toString(int version) {
        int patch = version & 0xFFF;
        return major(version) + "." + minor(version) + (patch == 0 ? "" : "." + patch);
    }
}
