package dev.ferrocl.internal;

/** What a known driver does against the specification, where working around it would cost the others. */
enum Quirk {
    /** Oclgrind is not thread-safe, and its flush runs the commands, spinning on any unset user event. */
    SYNCHRONOUS("Oclgrind");

    private final String platformName;

    Quirk(String platformName) {
        this.platformName = platformName;
    }

    boolean affects(Resource resource) {
        return resource.support().platform().advertised().name().equals(platformName);
    }
}
