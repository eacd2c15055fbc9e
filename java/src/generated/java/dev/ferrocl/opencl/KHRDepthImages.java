// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Images that hold one depth channel. Needs {@code cl_khr_depth_images}. */
public final class KHRDepthImages {
    private KHRDepthImages() {}

    /** A {@code cl_channel_order}. */
    public static final int CL_DEPTH = 0x10BD;
}
