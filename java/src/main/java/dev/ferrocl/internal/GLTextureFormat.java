package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.*;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An OpenGL internal format: the OpenCL image format with the same bytes, and how OpenGL transfers those bytes. */
public record GLTextureFormat(int channelOrder, int channelType, int pixelBytes, int glFormat, int glType) {
    private static final int GL_BYTE = 0x1400;
    private static final int GL_UNSIGNED_BYTE = 0x1401;
    private static final int GL_SHORT = 0x1402;
    private static final int GL_UNSIGNED_SHORT = 0x1403;
    private static final int GL_INT = 0x1404;
    private static final int GL_UNSIGNED_INT = 0x1405;
    private static final int GL_FLOAT = 0x1406;
    private static final int GL_HALF_FLOAT = 0x140B;
    private static final int GL_RED = 0x1903;
    private static final int GL_RG = 0x8227;
    private static final int GL_RGBA = 0x1908;
    private static final int GL_RED_INTEGER = 0x8D94;
    private static final int GL_RG_INTEGER = 0x8228;
    private static final int GL_RGBA_INTEGER = 0x8D99;
    private static final int GL_SRGB8_ALPHA8 = 0x8C43;

    private static final Map<Integer, GLTextureFormat> BY_INTERNAL_FORMAT = new HashMap<>();

    static {
        // The last three numbers are GL_R8, GL_RG8 and GL_RGBA8, and their like for the other types.
        family(CL_UNORM_INT8, 1, GL_UNSIGNED_BYTE, 0x8229, 0x822B, 0x8058);
        family(CL_UNORM_INT16, 2, GL_UNSIGNED_SHORT, 0x822A, 0x822C, 0x805B);
        family(CL_SNORM_INT8, 1, GL_BYTE, 0x8F94, 0x8F95, 0x8F97);
        family(CL_SNORM_INT16, 2, GL_SHORT, 0x8F98, 0x8F99, 0x8F9B);
        family(CL_HALF_FLOAT, 2, GL_HALF_FLOAT, 0x822D, 0x822F, 0x881A);
        family(CL_FLOAT, 4, GL_FLOAT, 0x822E, 0x8230, 0x8814);
        family(CL_SIGNED_INT8, 1, GL_BYTE, 0x8231, 0x8237, 0x8D8E);
        family(CL_SIGNED_INT16, 2, GL_SHORT, 0x8233, 0x8239, 0x8D88);
        family(CL_SIGNED_INT32, 4, GL_INT, 0x8235, 0x823B, 0x8D82);
        family(CL_UNSIGNED_INT8, 1, GL_UNSIGNED_BYTE, 0x8232, 0x8238, 0x8D7C);
        family(CL_UNSIGNED_INT16, 2, GL_UNSIGNED_SHORT, 0x8234, 0x823A, 0x8D76);
        family(CL_UNSIGNED_INT32, 4, GL_UNSIGNED_INT, 0x8236, 0x823C, 0x8D70);
        BY_INTERNAL_FORMAT.put(GL_RGBA, new GLTextureFormat(CL_RGBA, CL_UNORM_INT8, 4, GL_RGBA, GL_UNSIGNED_BYTE));
        BY_INTERNAL_FORMAT.put(
                GL_SRGB8_ALPHA8, new GLTextureFormat(CL_sRGBA, CL_UNORM_INT8, 4, GL_RGBA, GL_UNSIGNED_BYTE));
    }

    private static void family(int channelType, int channelBytes, int glType, int r, int rg, int rgba) {
        boolean integer = channelType >= CL_SIGNED_INT8 && channelType <= CL_UNSIGNED_INT32;
        BY_INTERNAL_FORMAT.put(
                r, new GLTextureFormat(CL_R, channelType, channelBytes, integer ? GL_RED_INTEGER : GL_RED, glType));
        BY_INTERNAL_FORMAT.put(
                rg, new GLTextureFormat(CL_RG, channelType, 2 * channelBytes, integer ? GL_RG_INTEGER : GL_RG, glType));
        BY_INTERNAL_FORMAT.put(
                rgba,
                new GLTextureFormat(
                        CL_RGBA, channelType, 4 * channelBytes, integer ? GL_RGBA_INTEGER : GL_RGBA, glType));
    }

    static @Nullable GLTextureFormat of(int internalFormat) {
        return BY_INTERNAL_FORMAT.get(internalFormat);
    }
}
