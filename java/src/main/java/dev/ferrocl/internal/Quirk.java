package dev.ferrocl.internal;

/** What a known driver does against the specification, where working around it would cost the others. */
enum Quirk {
    /** Oclgrind is not thread-safe, and its flush runs the commands, spinning on any unset user event. */
    SYNCHRONOUS("Oclgrind"),
    /** Oclgrind reads through a null argument for a value of that size, so its values are never probed. */
    READS_NULL_VALUES("Oclgrind"),
    /** Intel's CPU runtime crashes in an out-of-order queue once a command has failed, so it gets in-order ones. */
    FRAGILE_OUT_OF_ORDER("Intel(R) OpenCL"),
    /** PoCL takes a failed command out of its queue at once, while those before it still run and point to it. */
    HASTY_FAILURE("Portable Computing Language");

    private final String platformName;

    Quirk(String platformName) {
        this.platformName = platformName;
    }

    boolean affects(Resource resource) {
        return resource.support().platform().advertised().name().equals(platformName);
    }
}
