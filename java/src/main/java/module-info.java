/** OpenCL for the JVM. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // dev.ferrocl.segments is built after this one
module dev.ferrocl {
    requires static transitive java.desktop;
    requires static org.jspecify;

    exports dev.ferrocl;
    exports dev.ferrocl.gl;
    exports dev.ferrocl.opencl;
    exports dev.ferrocl.internal to
            dev.ferrocl.segments;
}
