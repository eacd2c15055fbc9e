package dev.ferrocl.opencl;

import static dev.ferrocl.internal.Constants.CL_IMAGE_FORMAT;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.MemState;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Views;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** A memory object. */
public final class CLMem extends CLObjectChild<CLContext> {
    private CLMem(Resource state) {
        super(state);
    }

    static CLMem of(Resource state) {
        return (CLMem) state.wrapper(CLMem::new);
    }

    /** A handle on a memory object that other code made and goes on owning. It has a reference of its own to release. */
    public static CLMem borrow(CLContext context, long address) {
        return of(wrap("CLMem.borrow", Kind.MEM, context, address, true));
    }

    /** A handle that takes over the caller's reference to a memory object that other code made. */
    public static CLMem adopt(CLContext context, long address) {
        return of(wrap("CLMem.adopt", Kind.MEM, context, address, false));
    }

    @Override
    public CLContext getParent() {
        return CLContext.of(created().context());
    }

    /** As {@code clCreateImage2D}. */
    public static CLMem createImage2D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return CL10.clCreateImage2D(
                context, flags, image_format, image_width, image_height, image_row_pitch, host_ptr, errcode_ret);
    }

    /** As {@code clCreateImage3D}. */
    public static CLMem createImage3D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return CL10.clCreateImage3D(
                context,
                flags,
                image_format,
                image_width,
                image_height,
                image_depth,
                image_row_pitch,
                image_slice_pitch,
                host_ptr,
                errcode_ret);
    }

    /** As {@code clCreateSubBuffer}. */
    public CLMem createSubBuffer(
            long flags, int buffer_create_type, CLBufferRegion buffer_create_info, @Nullable IntBuffer errcode_ret) {
        return CL11.clCreateSubBuffer(this, flags, buffer_create_type, buffer_create_info, errcode_ret);
    }

    /** The result of a query that gives a number that fits an int. */
    public int getInfoInt(int param_name) {
        return intNumber(param_name);
    }

    /** The result of a query that gives a size. */
    public long getInfoSize(int param_name) {
        return number(param_name);
    }

    /** The result of a query that gives a number. */
    public long getInfoLong(int param_name) {
        return number(param_name);
    }

    /** A view of the host memory behind a {@code CL_MEM_USE_HOST_PTR} object, or null for another. */
    public @Nullable ByteBuffer getInfoHostBuffer() {
        try (Call call = new Call("CLMem.getInfoHostBuffer")) {
            return Views.hostMemory(call, (MemState) call.pin(state, "the memory object"));
        }
    }

    /** The result of a {@code clGetImageInfo} query that gives a size. */
    public long getImageInfoSize(int param_name) {
        return info(Entries.clGetImageInfo, param_name, Info::number);
    }

    /** This image's format. */
    public CLImageFormat getImageFormat() {
        return CLImageFormat.read(info(Entries.clGetImageInfo, CL_IMAGE_FORMAT, Info::bytes));
    }

    /** This image's channel order. */
    public int getImageChannelOrder() {
        return getImageFormat().getChannelOrder();
    }

    /** This image's channel type. */
    public int getImageChannelType() {
        return getImageFormat().getChannelType();
    }

    /** The type of the OpenGL object behind it. */
    public int getGLObjectType() {
        IntBuffer type = IntBuffer.allocate(1);
        Errors.check("clGetGLObjectInfo", CL10GL.clGetGLObjectInfo(this, type, null));
        return type.get(0);
    }

    /** The name of the OpenGL object behind it. */
    public int getGLObjectName() {
        IntBuffer name = IntBuffer.allocate(1);
        Errors.check("clGetGLObjectInfo", CL10GL.clGetGLObjectInfo(this, null, name));
        return name.get(0);
    }

    /** The result of a {@code clGetGLTextureInfo} query that gives a number that fits an int. */
    public int getGLTextureInfoInt(int param_name) {
        return info(Entries.clGetGLTextureInfo, param_name, Info::intNumber);
    }
}
