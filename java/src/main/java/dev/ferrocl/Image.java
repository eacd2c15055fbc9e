package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_DEVICE_IMAGE2D_MAX_HEIGHT;
import static dev.ferrocl.internal.Constants.CL_DEVICE_IMAGE2D_MAX_WIDTH;
import static dev.ferrocl.internal.Constants.CL_DEVICE_IMAGE3D_MAX_DEPTH;
import static dev.ferrocl.internal.Constants.CL_DEVICE_IMAGE3D_MAX_HEIGHT;
import static dev.ferrocl.internal.Constants.CL_DEVICE_IMAGE3D_MAX_WIDTH;
import static dev.ferrocl.internal.Constants.CL_IMAGE_DEPTH;
import static dev.ferrocl.internal.Constants.CL_IMAGE_ELEMENT_SIZE;
import static dev.ferrocl.internal.Constants.CL_IMAGE_HEIGHT;
import static dev.ferrocl.internal.Constants.CL_IMAGE_WIDTH;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_IMAGE2D;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_IMAGE3D;
import static dev.ferrocl.internal.Constants.CL_MEM_READ_WRITE;
import static dev.ferrocl.internal.Constants.CL_MEM_TYPE;

import dev.ferrocl.internal.Kind;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLImageFormat;
import dev.ferrocl.opencl.CLMem;
import java.util.List;

/** Pixels in a device's memory, in two or three dimensions. */
public final class Image extends OpenCLObject<CLMem> {
    private final Context context;
    private final ImageFormat format;
    private final int width;
    private final int height;
    private final int depth;
    private final int pixelBytes;
    private final boolean volume;

    private Image(Context context, CLMem handle) {
        super(handle, Kind.MEM, context);
        this.context = context;
        volume = handle.getInfoInt(CL_MEM_TYPE) == CL_MEM_OBJECT_IMAGE3D;
        format = new ImageFormat(handle.getImageChannelOrder(), handle.getImageChannelType());
        width = Math.toIntExact(handle.getImageInfoSize(CL_IMAGE_WIDTH));
        height = Math.toIntExact(handle.getImageInfoSize(CL_IMAGE_HEIGHT));
        depth = volume ? Math.toIntExact(handle.getImageInfoSize(CL_IMAGE_DEPTH)) : 1;
        pixelBytes = Math.toIntExact(handle.getImageInfoSize(CL_IMAGE_ELEMENT_SIZE));
    }

    static Image create(Context context, ImageFormat format, int width, int height, int depth, boolean volume) {
        String call = "image";
        CLContext open = Checks.open(call, "the context", context);
        CLImageFormat struct = Checks.required(call, "format", format).struct();
        if (context.devices().stream().noneMatch(Device::supportsImages)) {
            throw new UnsupportedOperationException(call + ": " + context.device() + " has no images");
        }
        checkSide(context, "width", width, 1, volume ? CL_DEVICE_IMAGE3D_MAX_WIDTH : CL_DEVICE_IMAGE2D_MAX_WIDTH);
        checkSide(context, "height", height, 1, volume ? CL_DEVICE_IMAGE3D_MAX_HEIGHT : CL_DEVICE_IMAGE2D_MAX_HEIGHT);
        if (volume) {
            checkSide(context, "depth", depth, 2, CL_DEVICE_IMAGE3D_MAX_DEPTH);
        }
        int type = volume ? CL_MEM_OBJECT_IMAGE3D : CL_MEM_OBJECT_IMAGE2D;
        List<CLImageFormat> supported = open.getSupportedImageFormats(CL_MEM_READ_WRITE, type);
        if (supported == null || !supported.contains(struct)) {
            throw new UnsupportedOperationException(call + ": " + context.device() + " lacks the format " + format);
        }
        return new Image(
                context,
                Checks.created(
                        call,
                        status -> volume
                                ? CLMem.createImage3D(
                                        open, CL_MEM_READ_WRITE, struct, width, height, depth, 0, 0, null, status)
                                : CLMem.createImage2D(
                                        open, CL_MEM_READ_WRITE, struct, width, height, 0, null, status)));
    }

    private static void checkSide(Context context, String name, int pixels, int least, int limitQuery) {
        long most = context.devices().stream()
                .mapToLong(it -> it.handle().getInfoSize(limitQuery))
                .max()
                .orElseThrow();
        if (pixels < least || pixels > most) {
            throw Checks.invalid("image", name, "must be from " + least + " to " + most + ", but is " + pixels);
        }
    }

    /** Uses a {@code cl_mem} image of two or three dimensions that other code made and goes on owning. */
    public static Image borrow(Context context, long address) {
        CLMem mem = CLMem.borrow(Checks.open("Image.borrow", "context", context), address);
        try {
            int type = mem.getInfoInt(CL_MEM_TYPE);
            if (type != CL_MEM_OBJECT_IMAGE2D && type != CL_MEM_OBJECT_IMAGE3D) {
                throw Checks.invalid("Image.borrow", "address", "is not an image of two or three dimensions");
            }
            return new Image(context, mem);
        } catch (RuntimeException failure) {
            CL10.clReleaseMemObject(mem);
            throw failure;
        }
    }

    /** Takes over the caller's reference to a {@code cl_mem} image. If this throws, the caller keeps it. */
    public static Image adopt(Context context, long address) {
        borrow(context, address).close();
        return new Image(context, CLMem.adopt(context.handle, address));
    }

    /** Its context. */
    public Context context() {
        return context;
    }

    /** Its format. */
    public ImageFormat format() {
        return format;
    }

    /** The pixels of a row. */
    public int width() {
        return width;
    }

    /** The rows of a slice. */
    public int height() {
        return height;
    }

    /** Its slices: 1 for an image of two dimensions. */
    public int depth() {
        return depth;
    }

    /** The size of a pixel. */
    public int pixelBytes() {
        return pixelBytes;
    }

    /** The size of all its pixels, without padding. */
    public long sizeBytes() {
        return (long) pixelBytes * width * height * depth;
    }

    /** All its pixels. */
    public Rect bounds() {
        return Rect.of(width, height, depth);
    }

    /** Whether it has the dimensions of a parameter's type, if that names any. */
    boolean fits(String typeName) {
        return !typeName.matches(".*image\\dd\\w*_t")
                || typeName.matches(volume ? ".*image3d_t" : ".*image2d_(depth_)?t");
    }

    @Override
    public String toString() {
        return "Image " + width + "x" + height + (volume ? "x" + depth : "") + (isOpen() ? "" : " (closed)");
    }
}
