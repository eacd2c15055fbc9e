package dev.ferrocl.opencl;

import static dev.ferrocl.internal.Constants.CL_CONTEXT_PLATFORM;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.FailedResource;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Resource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A context. Its last release also closes the objects that are still open in it. */
public final class CLContext extends CLObjectChild<CLPlatform> {
    private static final int MOST_PROPERTIES = 32;

    private CLContext(Resource state) {
        super(state);
    }

    static CLContext of(Resource state) {
        return (CLContext) state.wrapper(CLContext::new);
    }

    /** A handle on a context that other code made and goes on owning. It has a reference of its own to release. */
    public static CLContext borrow(long address) {
        try (Call call = new Call("CLContext.borrow")) {
            return of(Creation.wrap(call, Kind.CONTEXT, address, true));
        }
    }

    /** A handle that takes over the caller's reference to a context that other code made. */
    public static CLContext adopt(long address) {
        try (Call call = new Call("CLContext.adopt")) {
            return of(Creation.wrap(call, Kind.CONTEXT, address, false));
        }
    }

    /** Creates a context on the given devices. Without {@code errcode_ret}, a failure throws. */
    public static CLContext create(CLPlatform platform, List<CLDevice> devices, @Nullable IntBuffer errcode_ret) {
        return create(platform, devices, null, null, errcode_ret);
    }

    /** Creates a context that reports its errors to a callback. */
    public static CLContext create(
            CLPlatform platform,
            List<CLDevice> devices,
            @Nullable CLContextCallback pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        return create(platform, devices, pfn_notify, null, errcode_ret);
    }

    /** Creates a context that reports its errors to a callback. */
    public static CLContext create(
            CLPlatform platform,
            List<CLDevice> devices,
            @Nullable CLContextHandler pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        return create(platform, devices, pfn_notify, null, errcode_ret);
    }

    /** Creates a context that shares objects with OpenGL. */
    public static CLContext create(
            CLPlatform platform,
            List<CLDevice> devices,
            @Nullable CLContextCallback pfn_notify,
            @Nullable Drawable share_drawable,
            @Nullable IntBuffer errcode_ret) {
        return create(platform, devices, (CLContextHandler) pfn_notify, share_drawable, errcode_ret);
    }

    /** Creates a context that shares objects with OpenGL. */
    public static CLContext create(
            CLPlatform platform,
            List<CLDevice> devices,
            @Nullable CLContextHandler pfn_notify,
            @Nullable Drawable share_drawable,
            @Nullable IntBuffer errcode_ret) {
        Call call = new Call("CLContext.create");
        PointerBuffer list = new PointerBuffer(call.required(devices, "devices").size());
        devices.forEach(device -> list.put(call.required(device, "an element of devices")));
        return checked(
                CL10.clCreateContext(properties(platform, share_drawable), list.flip(), pfn_notify, errcode_ret),
                errcode_ret);
    }

    /** Creates a context on a platform's devices of some types. Without {@code errcode_ret}, a failure throws. */
    public static CLContext createFromType(CLPlatform platform, long device_type, @Nullable IntBuffer errcode_ret) {
        return createFromType(platform, device_type, null, null, errcode_ret);
    }

    /** Creates a context that reports its errors to a callback. */
    public static CLContext createFromType(
            CLPlatform platform,
            long device_type,
            @Nullable CLContextCallback pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        return createFromType(platform, device_type, pfn_notify, null, errcode_ret);
    }

    /** Creates a context that reports its errors to a callback. */
    public static CLContext createFromType(
            CLPlatform platform,
            long device_type,
            @Nullable CLContextHandler pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        return createFromType(platform, device_type, pfn_notify, null, errcode_ret);
    }

    /** Creates a context that shares objects with OpenGL. */
    public static CLContext createFromType(
            CLPlatform platform,
            long device_type,
            @Nullable CLContextCallback pfn_notify,
            @Nullable Drawable share_drawable,
            @Nullable IntBuffer errcode_ret) {
        return createFromType(platform, device_type, (CLContextHandler) pfn_notify, share_drawable, errcode_ret);
    }

    /** Creates a context that shares objects with OpenGL. */
    public static CLContext createFromType(
            CLPlatform platform,
            long device_type,
            @Nullable CLContextHandler pfn_notify,
            @Nullable Drawable share_drawable,
            @Nullable IntBuffer errcode_ret) {
        return checked(
                CL10.clCreateContextFromType(
                        properties(platform, share_drawable), device_type, pfn_notify, errcode_ret),
                errcode_ret);
    }

    private static PointerBuffer properties(CLPlatform platform, @Nullable Drawable shared) {
        PointerBuffer properties = new PointerBuffer(MOST_PROPERTIES);
        properties.put(CL_CONTEXT_PLATFORM).put(new Call("CLContext.create").required(platform, "platform"));
        if (shared != null) {
            shared.setCLSharingProperties(properties);
        }
        return properties.put(0).flip();
    }

    private static CLContext checked(CLContext context, @Nullable IntBuffer errcode) {
        if (errcode == null && context.state instanceof FailedResource failed) {
            Errors.check("CLContext.create", failed.status());
        }
        return context;
    }

    @Override
    public CLPlatform getParent() {
        return CLPlatform.of(created().support().platform());
    }

    /** The open queue at an address, or null. */
    public @Nullable CLCommandQueue getCLCommandQueue(long id) {
        Resource found = created().context().find(Kind.QUEUE, id);
        return found == null ? null : CLCommandQueue.of(found);
    }

    /** The open memory object at an address, or null. */
    public @Nullable CLMem getCLMem(long id) {
        Resource found = created().context().find(Kind.MEM, id);
        return found == null ? null : CLMem.of(found);
    }

    /** The open sampler at an address, or null. */
    public @Nullable CLSampler getCLSampler(long id) {
        Resource found = created().context().find(Kind.SAMPLER, id);
        return found == null ? null : CLSampler.of(found);
    }

    /** The open program at an address, or null. */
    public @Nullable CLProgram getCLProgram(long id) {
        Resource found = created().context().find(Kind.PROGRAM, id);
        return found == null ? null : CLProgram.of(found);
    }

    /** The open event at an address, or null. */
    public @Nullable CLEvent getCLEvent(long id) {
        Resource found = created().context().find(Kind.EVENT, id);
        return found == null ? null : CLEvent.of(found);
    }

    /** The result of a query that gives a number that fits an int. */
    public int getInfoInt(int param_name) {
        return intNumber(param_name);
    }

    /** The result of a query that gives sizes, handles or properties. */
    public long[] getInfoSizeArray(int param_name) {
        return info(param_name, Info::numbers);
    }

    /** Its devices. */
    public List<CLDevice> getInfoDevices() {
        checkValid();
        return select(created().context().devices().stream().map(CLDevice::of), null);
    }

    /** The formats that it supports for images of some flags and a type or, as in LWJGL 2, null for none. */
    public @Nullable List<CLImageFormat> getSupportedImageFormats(long flags, int image_type) {
        return getSupportedImageFormats(flags, image_type, null);
    }

    /** The supported formats that a filter accepts, or null if there is none. */
    public @Nullable List<CLImageFormat> getSupportedImageFormats(
            long flags, int image_type, @Nullable Filter<CLImageFormat> filter) {
        IntBuffer count = IntBuffer.allocate(1);
        Errors.check(
                "clGetSupportedImageFormats", CL10.clGetSupportedImageFormats(this, flags, image_type, null, count));
        if (count.get(0) == 0) {
            return null;
        }
        ByteBuffer formats =
                ByteBuffer.allocate(count.get(0) * CLImageFormat.STRUCT_SIZE).order(ByteOrder.nativeOrder());
        Errors.check(
                "clGetSupportedImageFormats", CL10.clGetSupportedImageFormats(this, flags, image_type, formats, count));
        return selectOrNull(
                IntStream.range(0, formats.limit() / CLImageFormat.STRUCT_SIZE)
                        .mapToObj(i -> CLImageFormat.read(formats.position(i * CLImageFormat.STRUCT_SIZE))),
                filter);
    }
}
