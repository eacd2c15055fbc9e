package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_A;
import static dev.ferrocl.internal.Constants.CL_ABGR;
import static dev.ferrocl.internal.Constants.CL_ARGB;
import static dev.ferrocl.internal.Constants.CL_BGRA;
import static dev.ferrocl.internal.Constants.CL_DEPTH;
import static dev.ferrocl.internal.Constants.CL_DEPTH_STENCIL;
import static dev.ferrocl.internal.Constants.CL_FLOAT;
import static dev.ferrocl.internal.Constants.CL_HALF_FLOAT;
import static dev.ferrocl.internal.Constants.CL_INTENSITY;
import static dev.ferrocl.internal.Constants.CL_LUMINANCE;
import static dev.ferrocl.internal.Constants.CL_R;
import static dev.ferrocl.internal.Constants.CL_RA;
import static dev.ferrocl.internal.Constants.CL_RG;
import static dev.ferrocl.internal.Constants.CL_RGB;
import static dev.ferrocl.internal.Constants.CL_RGBA;
import static dev.ferrocl.internal.Constants.CL_RGBx;
import static dev.ferrocl.internal.Constants.CL_RGx;
import static dev.ferrocl.internal.Constants.CL_Rx;
import static dev.ferrocl.internal.Constants.CL_SIGNED_INT16;
import static dev.ferrocl.internal.Constants.CL_SIGNED_INT32;
import static dev.ferrocl.internal.Constants.CL_SIGNED_INT8;
import static dev.ferrocl.internal.Constants.CL_SNORM_INT16;
import static dev.ferrocl.internal.Constants.CL_SNORM_INT8;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT10X6_EXT;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT12X4_EXT;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT14X2_EXT;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT16;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT24;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT8;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT_101010;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT_101010_2;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT_2_101010_EXT;
import static dev.ferrocl.internal.Constants.CL_UNORM_SHORT_555;
import static dev.ferrocl.internal.Constants.CL_UNORM_SHORT_565;
import static dev.ferrocl.internal.Constants.CL_UNSIGNED_INT10X6_EXT;
import static dev.ferrocl.internal.Constants.CL_UNSIGNED_INT12X4_EXT;
import static dev.ferrocl.internal.Constants.CL_UNSIGNED_INT14X2_EXT;
import static dev.ferrocl.internal.Constants.CL_UNSIGNED_INT16;
import static dev.ferrocl.internal.Constants.CL_UNSIGNED_INT32;
import static dev.ferrocl.internal.Constants.CL_UNSIGNED_INT8;
import static dev.ferrocl.internal.Constants.CL_UYVY_INTEL;
import static dev.ferrocl.internal.Constants.CL_VYUY_INTEL;
import static dev.ferrocl.internal.Constants.CL_YUYV_INTEL;
import static dev.ferrocl.internal.Constants.CL_YVYU_INTEL;
import static dev.ferrocl.internal.Constants.CL_sBGRA;
import static dev.ferrocl.internal.Constants.CL_sRGB;
import static dev.ferrocl.internal.Constants.CL_sRGBA;
import static dev.ferrocl.internal.Constants.CL_sRGBx;

/** The sizes of image formats. */
public final class Pixels {
    static final int LARGEST_BYTES = 16;

    private Pixels() {}

    /** The bytes of one pixel, or 0 for a planar or unknown format. */
    public static int sizeBytes(int channelOrder, int channelType) {
        return switch (channelType) {
            case CL_UNORM_SHORT_565, CL_UNORM_SHORT_555 -> 2;
            case CL_UNORM_INT_101010, CL_UNORM_INT_101010_2, CL_UNORM_INT_2_101010_EXT, CL_UNORM_INT24 -> 4;
            case CL_SNORM_INT8, CL_UNORM_INT8, CL_SIGNED_INT8, CL_UNSIGNED_INT8 -> channels(channelOrder);
            case CL_SNORM_INT16,
                    CL_UNORM_INT16,
                    CL_SIGNED_INT16,
                    CL_UNSIGNED_INT16,
                    CL_HALF_FLOAT,
                    CL_UNSIGNED_INT10X6_EXT,
                    CL_UNSIGNED_INT12X4_EXT,
                    CL_UNSIGNED_INT14X2_EXT,
                    CL_UNORM_INT10X6_EXT,
                    CL_UNORM_INT12X4_EXT,
                    CL_UNORM_INT14X2_EXT -> 2 * channels(channelOrder);
            case CL_SIGNED_INT32, CL_UNSIGNED_INT32, CL_FLOAT -> 4 * channels(channelOrder);
            default -> 0;
        };
    }

    /** Padding channels count: the larger size is the safe one where drivers differ. */
    private static int channels(int order) {
        return switch (order) {
            case CL_R, CL_A, CL_INTENSITY, CL_LUMINANCE, CL_DEPTH -> 1;
            case CL_RG, CL_RA, CL_Rx, CL_DEPTH_STENCIL, CL_YUYV_INTEL, CL_UYVY_INTEL, CL_YVYU_INTEL, CL_VYUY_INTEL -> 2;
            case CL_RGB, CL_RGx, CL_sRGB -> 3;
            case CL_RGBA, CL_BGRA, CL_ARGB, CL_ABGR, CL_RGBx, CL_sRGBx, CL_sRGBA, CL_sBGRA -> 4;
            default -> 0;
        };
    }
}
