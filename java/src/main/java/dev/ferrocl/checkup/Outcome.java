package dev.ferrocl.checkup;

/** How a checkup ends. */
enum Outcome {
    HEALTHY(0, "every device passed"),
    FAILED(1, "a platform or a device failed"),
    BAD_USAGE(2, "bad arguments"),
    NO_NATIVE_LIBRARY(3, "Ferrocl's native library does not load"),
    NO_LOADER(4, "no OpenCL loader"),
    NO_PLATFORM(5, "no platform"),
    NO_DEVICE(6, "no device");

    final int exitCode;
    final String meaning;

    Outcome(int exitCode, String meaning) {
        this.exitCode = exitCode;
        this.meaning = meaning;
    }
}
