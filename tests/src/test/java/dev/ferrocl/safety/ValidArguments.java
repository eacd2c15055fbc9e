package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrocl.internal.Constants;
import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.testing.IdleCallbacks;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Arguments that the binding must accept, chosen by role. Each buffer is exactly as large as it has to be. */
final class ValidArguments {
    static final int SIZE_BYTES = 16;
    private static final int ROW_PITCH = 64;
    private static final int SLICE_PITCH = ROW_PITCH * World.HEIGHT;
    private static final int LAST_ROW = SLICE_PITCH * (World.DEPTH - 1) + ROW_PITCH * (World.HEIGHT - 1);
    private static final int RESULT_BYTES = World.ALLOCATION_BYTES;
    private static final int WORK_DIMENSIONS = 2;
    private static final String TEXT = "k";

    private final Overload overload;
    private final World world;

    private ValidArguments(Overload overload, World world) {
        this.overload = overload;
        this.world = world;
    }

    /** Buffers come as {@link Memory}. */
    static Object[] of(Overload overload, World world) {
        return overload.parameters().stream()
                .map(new ValidArguments(overload, world)::argument)
                .toArray();
    }

    /** Gives an object, or an array or a buffer of just that object. */
    static Object wrap(Facts parameter, Object object) {
        if (parameter.type().equals("PointerBuffer")) {
            return Memory.of("PointerBuffer", ((CLObject) object).getPointer());
        }
        if (!parameter.type().endsWith("[]")) {
            return object;
        }
        Class<?> element = switch (parameter.type()) {
            case "ByteBuffer[]" -> ByteBuffer.class;
            case "CharSequence[]" -> CharSequence.class;
            default -> Overload.apiClass(parameter.type().replace("[]", ""));
        };
        Object array = Array.newInstance(element, 1);
        Array.set(array, 0, object instanceof Memory memory ? memory.build() : object);
        return array;
    }

    static Memory text(String text) {
        return Memory.of(UTF_8.encode(text));
    }

    private Object argument(Facts parameter) {
        String type = parameter.type();
        if (parameter.name().equals("kernel_names")) {
            ScriptedDriver.overrideInfoText("clGetDeviceInfo", CL12.CL_DEVICE_BUILT_IN_KERNELS, TEXT);
        }
        return switch (parameter.role()) {
            case "scalar" -> number(parameter, scalar(parameter));
            case "blocking" -> CL_TRUE;
            case "address" -> type.equals("long") ? (Object) 0L : Memory.of(type, 0);
            case "handle", "handles" -> wrap(parameter, world.object(parameter));
            case "array" -> array(parameter);
            case "lengths" -> Memory.of(type, TEXT.length() + 1);
            case "struct" -> struct(parameter);
            case "properties" ->
                parameter.get("c_type").equals("cl_context_properties")
                        ? Memory.of(
                                type,
                                CL_CONTEXT_PLATFORM,
                                world.device.getPlatform().getPointer(),
                                0)
                        : Memory.of(type, 0x7777, 1, 0);
            case "text", "blobs" -> wrap(parameter, type.startsWith("Char") ? TEXT : text(TEXT + '\0'));
            case "data" -> data(parameter);
            case "info" -> Memory.ofBytes(type, RESULT_BYTES);
            case "color" -> Memory.ofBytes(type, 16);
            case "mapping" ->
                world.map((CLMem) world.object(overload.parameters().get(overload.indexOf("memobj"))));
            case "shared" -> wrap(parameter, shared());
            case "callback" -> callback(type);
            default -> throw new AssertionError("no argument for the role " + parameter.role());
        };
    }

    static Object number(Facts parameter, long value) {
        return parameter.type().equals("int") ? (Object) (int) value : (Object) value;
    }

    private long scalar(Facts parameter) {
        String name = parameter.name();
        for (Facts other : overload.parameters()) {
            if (other.get("needs_flag").equals(name)) {
                return constant(other.all("needs_flag").get(1));
            }
            if (other.get("used_if").equals(name)) {
                return CL_MEM_COPY_HOST_PTR;
            }
        }
        if (parameter.has("query")) {
            return parameter.number("query");
        }
        return switch (name) {
            case "work_dim" -> WORK_DIMENSIONS;
            case "size", "arg_size" -> SIZE_BYTES;
            case "image_width" -> World.WIDTH;
            case "image_height" -> World.HEIGHT;
            case "image_depth" -> World.DEPTH;
            case "device_type" -> CL_DEVICE_TYPE_ALL;
            case "arg_index" -> overload.indexOf("arg_size") >= 0 ? 1 : takesValue() ? 2 : 0;
            default -> name.endsWith("row_pitch") ? ROW_PITCH : name.endsWith("slice_pitch") ? SLICE_PITCH : 0;
        };
    }

    private boolean takesValue() {
        return overload.parameters().stream()
                .anyMatch(it -> it.role().equals("data") && it.type().endsWith("Buffer"));
    }

    private long constant(String name) {
        try {
            return Constants.class.getField(name).getLong(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private Memory array(Facts parameter) {
        String length = parameter.get("length");
        int source = overload.indexOf(length);
        int count = source < 0
                ? length.isEmpty() ? 1 : parameter.number("length")
                : overload.parameters().get(source).role().equals("scalar")
                        ? (int) scalar(overload.parameters().get(source))
                        : 1;
        if (parameter.has("bytes")) {
            return Memory.ofBytes(parameter.type(), count * parameter.number("bytes"));
        }
        long[] values = switch (parameter.name()) {
            case "region" -> new long[] {World.WIDTH, World.HEIGHT, World.DEPTH};
            case "sizes" -> new long[] {RESULT_BYTES};
            default ->
                parameter.name().matches(".*(origin|offset)")
                        ? new long[count]
                        : LongStream.rangeClosed(1, count).toArray();
        };
        return Memory.of(parameter.type(), Arrays.copyOf(values, count));
    }

    private Object struct(Facts parameter) {
        CLStruct struct = switch (parameter.get("of")) {
            case "CLImageFormat" -> new CLImageFormat(CL_RGBA, CL_UNORM_INT8);
            case "CLBufferRegion" -> new CLBufferRegion(0, SIZE_BYTES);
            case "CLImageDesc" ->
                new CLImageDesc()
                        .imageType(CL_MEM_OBJECT_IMAGE3D)
                        .imageWidth(World.WIDTH)
                        .imageHeight(World.HEIGHT)
                        .imageDepth(World.DEPTH)
                        .imageRowPitch(ROW_PITCH)
                        .imageSlicePitch(SLICE_PITCH);
            default -> zeroed(parameter.get("of"));
        };
        return parameter.type().equals("ByteBuffer") ? Memory.of(struct.toByteBuffer()) : struct;
    }

    private static CLStruct zeroed(String type) {
        try {
            return (CLStruct) Overload.apiClass(type).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private Object data(Facts parameter) {
        if (parameter.type().equals("CLObject")) {
            return world.create("CLMem", false);
        }
        int sizeBytes = switch (parameter.get("extent")) {
            case "rect" -> LAST_ROW + World.WIDTH;
            case "image" -> LAST_ROW + 4 * World.WIDTH;
            case "flat_image" -> SLICE_PITCH;
            case "deep_image" -> SLICE_PITCH * World.DEPTH;
            case "whole" -> parameter.has("written") ? RESULT_BYTES : SIZE_BYTES;
            default -> SIZE_BYTES;
        };
        return wrap(parameter, Memory.ofBytes(parameter.type().replace("[]", ""), sizeBytes));
    }

    private CLPointer shared() {
        try {
            return world.allocation(overload);
        } catch (UnsupportedOperationException noSharedMemory) {
            return CLPointer.of(BufferUtils.createByteBuffer(World.ALLOCATION_BYTES));
        }
    }

    private static Object callback(String type) {
        Class<?> wanted = Overload.apiClass(type);
        if (wanted.isInterface()) {
            return Proxy.newProxyInstance(wanted.getClassLoader(), new Class<?>[] {wanted}, (self, method, x) -> null);
        }
        return IdleCallbacks.of(wanted);
    }
}
