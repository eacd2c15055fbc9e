package dev.ferrocl.internal;

import java.util.Set;

/** What a known driver does against the specification or does slowly, where working around it would cost the others. */
enum Quirk {
    /** Oclgrind is not thread-safe, and its flush runs the commands, spinning on any unset user event. */
    SYNCHRONOUS("Oclgrind"),
    /** Oclgrind reads through a null argument for a value of that size, so its values are never probed. */
    READS_NULL_VALUES("Oclgrind"),
    /** Intel's CPU runtime crashes in an out-of-order queue once a command has failed, so it gets in-order ones. */
    FRAGILE_OUT_OF_ORDER("Intel(R) OpenCL"),
    /** PoCL takes a failed command out of its queue at once, while those before it still run and point to it. */
    HASTY_FAILURE("Portable Computing Language"),
    /** PoCL's CPU devices map in place, and it tells mappings apart only by address. See {@link MapTraffic}. */
    SHARED_MAPPINGS("Portable Computing Language"),
    /** PoCL's workers, and a thread that waits, sleep at once. So each command costs wake-ups of some 20 microseconds. */
    SLEEPY("Portable Computing Language"),
    /** From version 7, PoCL gives each command on a buffer its sub-buffers too, even one that is just being freed. */
    UNLOCKED_SUB_BUFFERS("Portable Computing Language"),
    /** NVIDIA's driver fails commands on a thread of its own, which has crashed while objects were being released. */
    SLOW_FAILURE("NVIDIA CUDA"),
    /** NVIDIA's driver crashes in releasing a sub-buffer in which another one starts. */
    FRAGILE_NESTING("NVIDIA CUDA"),
    /** Intel's CPU runtime frees a command twice if two user events in its wait list fail. */
    DOUBLE_FAILURE("Intel(R) OpenCL", "NVIDIA CUDA"),
    /** Intel's CPU runtime does so too if one failure, or both, reach it through commands in its wait list. */
    RELAYED_DOUBLE_FAILURE("Intel(R) OpenCL");

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable
    private final Set<String> platformNames;

    Quirk(String... platformNames) {
        this.platformNames = Set.of(platformNames);
    }

    boolean affects(Resource resource) {
        return platformNames.contains(resource.support().platform().advertised().name());
    }
}
