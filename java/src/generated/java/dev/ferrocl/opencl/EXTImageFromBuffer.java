// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Images of any type that use a buffer's storage. Needs {@code cl_ext_image_from_buffer}. */
public final class EXTImageFromBuffer {
    private EXTImageFromBuffer() {}

    /** A {@code cl_image_requirements_info_ext} that gives {@code size_t}. */
    public static final int CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT = 0x1291;
}
