package dev.ferrocl.opencl;

/** The limits of OpenCL's number types, and its mathematical constants. */
public final class CLLimits {
    private CLLimits() {}

    // The header check compiles each finite value as C, so they are written in what both languages share.
    public static final int CL_CHAR_BIT = 8;
    public static final int CL_SCHAR_MAX = 127;
    public static final int CL_SCHAR_MIN = -128;
    public static final int CL_CHAR_MAX = 127;
    public static final int CL_CHAR_MIN = -128;
    public static final int CL_UCHAR_MAX = 255;
    public static final int CL_SHRT_MAX = 32767;
    public static final int CL_SHRT_MIN = -32768;
    public static final int CL_USHRT_MAX = 65535;
    public static final int CL_INT_MAX = 2147483647;
    public static final int CL_INT_MIN = -2147483648;
    public static final long CL_UINT_MAX = 0xFFFFFFFFL;
    public static final long CL_LONG_MAX = 0x7FFFFFFFFFFFFFFFL;
    public static final long CL_LONG_MIN = 0x8000000000000000L;

    /** All bits set, which Java reads as -1. */
    public static final long CL_ULONG_MAX = 0xFFFFFFFFFFFFFFFFL;

    public static final int CL_HALF_DIG = 3;
    public static final int CL_HALF_MANT_DIG = 11;
    public static final int CL_HALF_MAX_10_EXP = 4;
    public static final int CL_HALF_MAX_EXP = 16;
    public static final int CL_HALF_MIN_10_EXP = -4;
    public static final int CL_HALF_MIN_EXP = -13;
    public static final int CL_HALF_RADIX = 2;
    public static final float CL_HALF_MAX = 0x1.ffcp15f;
    public static final float CL_HALF_MIN = 0x1p-14f;
    public static final float CL_HALF_EPSILON = 0x1p-10f;

    public static final int CL_FLT_DIG = 6;
    public static final int CL_FLT_MANT_DIG = 24;
    public static final int CL_FLT_MAX_10_EXP = 38;
    public static final int CL_FLT_MAX_EXP = 128;
    public static final int CL_FLT_MIN_10_EXP = -37;
    public static final int CL_FLT_MIN_EXP = -125;
    public static final int CL_FLT_RADIX = 2;
    public static final float CL_FLT_MAX = 0x1.fffffep127f;
    public static final float CL_FLT_MIN = 0x1p-126f;
    public static final float CL_FLT_EPSILON = 0x1p-23f;

    public static final int CL_DBL_DIG = 15;
    public static final int CL_DBL_MANT_DIG = 53;
    public static final int CL_DBL_MAX_10_EXP = 308;
    public static final int CL_DBL_MAX_EXP = 1024;
    public static final int CL_DBL_MIN_10_EXP = -307;
    public static final int CL_DBL_MIN_EXP = -1021;
    public static final int CL_DBL_RADIX = 2;
    public static final double CL_DBL_MAX = 0x1.fffffffffffffp1023;
    public static final double CL_DBL_MIN = 0x1p-1022;
    public static final double CL_DBL_EPSILON = 0x1p-52;

    public static final float CL_MAXFLOAT = CL_FLT_MAX;
    public static final float CL_HUGE_VALF = Float.POSITIVE_INFINITY;
    public static final double CL_HUGE_VAL = Double.POSITIVE_INFINITY;
    public static final float CL_INFINITY = CL_HUGE_VALF;
    public static final float CL_NAN = Float.NaN;

    public static final double CL_M_E = 2.718281828459045;
    public static final double CL_M_LOG2E = 1.4426950408889634;
    public static final double CL_M_LOG10E = 0.4342944819032518;
    public static final double CL_M_LN2 = 0.6931471805599453;
    public static final double CL_M_LN10 = 2.302585092994046;
    public static final double CL_M_PI = 3.141592653589793;
    public static final double CL_M_PI_2 = 1.5707963267948966;
    public static final double CL_M_PI_4 = 0.7853981633974483;
    public static final double CL_M_1_PI = 0.3183098861837907;
    public static final double CL_M_2_PI = 0.6366197723675814;
    public static final double CL_M_2_SQRTPI = 1.1283791670955126;
    public static final double CL_M_SQRT2 = 1.4142135623730951;
    public static final double CL_M_SQRT1_2 = 0.7071067811865476;

    public static final float CL_M_E_F = (float) CL_M_E;
    public static final float CL_M_LOG2E_F = (float) CL_M_LOG2E;
    public static final float CL_M_LOG10E_F = (float) CL_M_LOG10E;
    public static final float CL_M_LN2_F = (float) CL_M_LN2;
    public static final float CL_M_LN10_F = (float) CL_M_LN10;
    public static final float CL_M_PI_F = (float) CL_M_PI;
    public static final float CL_M_PI_2_F = (float) CL_M_PI_2;
    public static final float CL_M_PI_4_F = (float) CL_M_PI_4;
    public static final float CL_M_1_PI_F = (float) CL_M_1_PI;
    public static final float CL_M_2_PI_F = (float) CL_M_2_PI;
    public static final float CL_M_2_SQRTPI_F = (float) CL_M_2_SQRTPI;
    public static final float CL_M_SQRT2_F = (float) CL_M_SQRT2;
    public static final float CL_M_SQRT1_2_F = (float) CL_M_SQRT1_2;
}
