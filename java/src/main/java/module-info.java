/** OpenCL for the JVM. */
@org.jspecify.annotations.NullMarked
module dev.ferrocl {
    requires static transitive java.desktop;
    requires static org.jspecify;

    exports dev.ferrocl;
    exports dev.ferrocl.opencl;
}
