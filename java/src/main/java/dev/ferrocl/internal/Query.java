package dev.ferrocl.internal;

/**
 * An info query that the spec knows.
 *
 * @param type the C type of its result
 */
public record Query(String name, String type) {
    /** How the result is to be read. */
    public enum Shape {
        UNSIGNED,
        SIGNED,
        /** Several numbers or structs. */
        NUMBERS,
        TEXT,
        BYTES,
        /** The caller supplies pointers, through which the driver writes. */
        POINTERS
    }
}
