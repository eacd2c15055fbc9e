package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_INVALID_VALUE;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_IMAGE1D;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_IMAGE1D_ARRAY;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_IMAGE1D_BUFFER;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_IMAGE2D_ARRAY;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_IMAGE3D;

/** How many bytes of host memory a transfer touches, in checked 64-bit arithmetic. Only the binding can know. */
public final class Extents {
    /** The names of a rectangle's parameters, for messages. */
    public record Names(String origin, String region, String rowPitch, String slicePitch) {}

    private Extents() {}

    /** The end of a rectangle whose origin and region are checked copies in scratch. */
    public static long rect(Call call, long origin, long region, long rowPitch, long slicePitch, Names names) {
        return rect(
                call,
                call.longAt(origin),
                call.longAt(origin + 8),
                call.longAt(origin + 16),
                call.longAt(region),
                call.longAt(region + 8),
                call.longAt(region + 16),
                rowPitch,
                slicePitch,
                names);
    }

    /** The offset just past the last byte of a rectangle. No argument is negative. */
    public static long rect(
            Call call,
            long x,
            long y,
            long z,
            long width,
            long height,
            long depth,
            long rowPitch,
            long slicePitch,
            Names names) {
        checkRegion(call, width, height, depth, names.region());
        try {
            long rowBytes = pitch(call, rowPitch, width, names.rowPitch());
            long sliceBytes = pitch(call, slicePitch, Math.multiplyExact(height, rowBytes), names.slicePitch());
            if (slicePitch != 0 && sliceBytes % rowBytes != 0) {
                throw call.invalid(
                        names.slicePitch(), "is " + sliceBytes + ", which is no multiple of the row pitch " + rowBytes);
            }
            return end(
                    Math.addExact(x, width), Math.addExact(y, height), Math.addExact(z, depth), rowBytes, sliceBytes);
        } catch (ArithmeticException e) {
            throw overflow(
                    call,
                    names.origin() + ", " + names.region() + ", " + names.rowPitch() + " and " + names.slicePitch());
        }
    }

    /** Intel's runtime accepts a rectangle that ends past its buffer, and overruns it. */
    public static void checkWithin(Call call, Resource pinnedBuffer, long endBytes) {
        if (endBytes > ((MemState) pinnedBuffer).sizeBytes()) {
            call.refuse(CL_INVALID_VALUE);
        }
    }

    /** The bytes that a region of an image takes in host memory. */
    public static long image(
            Call call, Resource pinnedImage, long region, long rowPitch, long slicePitch, Names names) {
        MemState image = (MemState) pinnedImage;
        long width = call.longAt(region);
        long height = call.longAt(region + 8);
        long depth = call.longAt(region + 16);
        checkRegion(call, width, height, depth, names.region());
        try {
            long widthBytes = Math.multiplyExact(width, image.pixelBytes());
            long rowBytes = pitch(call, rowPitch, widthBytes, names.rowPitch());
            if (image.type() == CL_MEM_OBJECT_IMAGE1D_ARRAY) {
                // Its images are counted by the second dimension, but lie a slice pitch apart.
                long imageBytes = pitch(call, slicePitch, rowBytes, names.slicePitch());
                return end(widthBytes, Math.multiplyExact(height, depth), 1, imageBytes, 0);
            }
            long sliceBytes =
                    depth == 1 ? 0 : pitch(call, slicePitch, Math.multiplyExact(height, rowBytes), names.slicePitch());
            return end(widthBytes, height, depth, rowBytes, sliceBytes);
        } catch (ArithmeticException e) {
            throw overflow(call, names.region() + ", " + names.rowPitch() + " and " + names.slicePitch());
        }
    }

    /** The host memory of a new image. Drivers may copy whole pitches, so the last row and slice count in full. */
    public static long newImage(
            Call call, long format, long width, long height, long depth, long rowPitch, long slicePitch, Names names) {
        int order = call.intAt(format);
        int type = call.intAt(format + 4);
        int pixelBytes = Pixels.sizeBytes(order, type);
        if (pixelBytes == 0) {
            throw call.invalid(
                    "image_format",
                    String.format(
                            "has channel order 0x%X and type 0x%X, whose size in host memory is not known",
                            order, type));
        }
        try {
            long rowBytes = pitch(call, rowPitch, Math.multiplyExact(width, pixelBytes), names.rowPitch());
            long sliceBytes = pitch(call, slicePitch, Math.multiplyExact(height, rowBytes), names.slicePitch());
            return Math.multiplyExact(sliceBytes, depth);
        } catch (ArithmeticException e) {
            throw overflow(call, names.region() + ", " + names.rowPitch() + " and " + names.slicePitch());
        }
    }

    /** As {@link #newImage}, from the copy of a {@code cl_image_desc}. */
    public static long describedImage(Call call, long format, long description, String parameter) {
        int type = call.intAt(description);
        boolean flat = type == CL_MEM_OBJECT_IMAGE1D
                || type == CL_MEM_OBJECT_IMAGE1D_BUFFER
                || type == CL_MEM_OBJECT_IMAGE1D_ARRAY;
        boolean array = type == CL_MEM_OBJECT_IMAGE1D_ARRAY || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
        boolean layered = array || type == CL_MEM_OBJECT_IMAGE3D;
        return newImage(
                call,
                format,
                call.longAt(description + 8),
                flat ? 1 : call.longAt(description + 16),
                layered ? call.longAt(description + (array ? 32 : 24)) : 1,
                call.longAt(description + 40),
                layered ? call.longAt(description + 48) : 0,
                new Names(parameter, parameter, parameter + "'s row pitch", parameter + "'s slice pitch"));
    }

    /** Refuses a region of an image whose size in bytes would wrap around in the driver's own checks. */
    public static void checkImageRegion(Call call, long origin, long region, Names names) {
        try {
            long bytes = Pixels.LARGEST_BYTES;
            for (int at = 0; at < 24; at += 8) {
                bytes = Math.multiplyExact(bytes, Math.addExact(call.longAt(origin + at), call.longAt(region + at)));
            }
        } catch (ArithmeticException e) {
            throw overflow(call, names.origin() + " and " + names.region());
        }
    }

    private static long end(long xEnd, long yEnd, long zEnd, long rowBytes, long sliceBytes) {
        long lastRow = Math.addExact(Math.multiplyExact(zEnd - 1, sliceBytes), Math.multiplyExact(yEnd - 1, rowBytes));
        return Math.addExact(lastRow, xEnd);
    }

    private static void checkRegion(Call call, long width, long height, long depth, String parameter) {
        if (width < 1 || height < 1 || depth < 1) {
            throw call.invalid(
                    parameter,
                    "must be at least 1 in each dimension, but is " + width + " x " + height + " x " + depth);
        }
    }

    private static long pitch(Call call, long given, long tight, String parameter) {
        if (given != 0 && given < tight) {
            throw call.invalid(parameter, "must be 0 or at least " + tight + ", but is " + given);
        }
        return given == 0 ? tight : given;
    }

    private static IllegalArgumentException overflow(Call call, String parameters) {
        return call.invalid(parameters, "describe more than 2^63 bytes");
    }
}
