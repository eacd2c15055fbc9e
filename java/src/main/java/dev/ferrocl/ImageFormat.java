package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_BGRA;
import static dev.ferrocl.internal.Constants.CL_FLOAT;
import static dev.ferrocl.internal.Constants.CL_R;
import static dev.ferrocl.internal.Constants.CL_RGBA;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT8;
import static dev.ferrocl.internal.Constants.CL_UNSIGNED_INT8;

import dev.ferrocl.opencl.CLImageFormat;

/**
 * The channels of a pixel and their type. Every device with images has the {@code RGBA} formats named here.
 *
 * @param channelOrder a {@code cl_channel_order}, such as {@code CL10.CL_RGBA}
 * @param channelType a {@code cl_channel_type}, such as {@code CL10.CL_UNORM_INT8}
 */
public record ImageFormat(int channelOrder, int channelType) {
    /** Four bytes, which kernels see as floats from 0 to 1. */
    public static final ImageFormat RGBA_UNORM8 = new ImageFormat(CL_RGBA, CL_UNORM_INT8);

    /** As {@link #RGBA_UNORM8} with blue first in memory, so that a pixel is Java's ARGB {@code int}. */
    public static final ImageFormat BGRA_UNORM8 = new ImageFormat(CL_BGRA, CL_UNORM_INT8);

    /** Four bytes, which kernels see as integers. */
    public static final ImageFormat RGBA_UINT8 = new ImageFormat(CL_RGBA, CL_UNSIGNED_INT8);

    /** Four floats. */
    public static final ImageFormat RGBA_FLOAT = new ImageFormat(CL_RGBA, CL_FLOAT);

    /** One byte, which kernels see as a float from 0 to 1. */
    public static final ImageFormat R_UNORM8 = new ImageFormat(CL_R, CL_UNORM_INT8);

    /** One float. */
    public static final ImageFormat R_FLOAT = new ImageFormat(CL_R, CL_FLOAT);

    CLImageFormat struct() {
        return new CLImageFormat(channelOrder, channelType);
    }

    @Override
    public String toString() {
        return String.format("ImageFormat[order=0x%X, type=0x%X]", channelOrder, channelType);
    }
}
