/** Ferrocl transfers to and from {@code MemorySegment}. */
@org.jspecify.annotations.NullMarked
module dev.ferrocl.segments {
    requires static org.jspecify;
    requires transitive dev.ferrocl;

    exports dev.ferrocl.segments;
}
