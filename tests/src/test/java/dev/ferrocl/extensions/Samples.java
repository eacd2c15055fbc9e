package dev.ferrocl.extensions;

import static dev.ferrocl.extensions.Argument.*;
import static dev.ferrocl.internal.Constants.*;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.*;
import dev.ferrocl.testing.IdleCallbacks;
import dev.ferrocl.testing.Rig;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;

/** A valid argument for each parameter of an overload, chosen by name. Neighbours differ, so that a swap shows. */
final class Samples {
    /** The driver never follows it, and it needs more than 32 bits. */
    static final long FOREIGN = 0x7123_4567_89A0L;

    private static final byte[] SPIR_V = {
        3, 2, 0x23, 7, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 14, 0, 3, 0, 2, 0, 0, 0, 2, 0, 0, 0
    };

    private final Scene scene;
    private final Method method;
    private final String function;
    private final Query query;
    private CLMem mapped;

    Samples(Scene scene, Method method) {
        this.scene = scene;
        this.method = method;
        function = method.getName();
        query = Query.of(function, scene);
    }

    private boolean is(String pattern) {
        return function.matches(".*(" + pattern + ").*");
    }

    private boolean isIn(String family) {
        return method.getDeclaringClass().getSimpleName().startsWith(family);
    }

    private boolean takes(String parameter) {
        return Arrays.stream(method.getParameters()).anyMatch(it -> it.getName().equals(parameter));
    }

    Argument of(String name, Class<?> type) {
        if (type == int.class || type == long.class || name.equals("platform_gl_ctx")) {
            return scalar(type, number(name, type));
        }
        if (IdleCallbacks.of(type) != null) {
            return callback(IdleCallbacks.of(type));
        }
        return switch (name) {
            case "platform" -> handle(scene.platform);
            case "device", "in_device" -> handle(is("RetainDevice|ReleaseDevice") ? scene.subDevice() : scene.device);
            case "context" -> handle(scene.context);
            case "command_queue" -> handle(queue());
            case "buffer", "src_buffer", "dst_buffer", "content_size_buffer" -> handle(scene.buffer());
            case "image", "src_image", "dst_image" -> handle(scene.image());
            case "memobj" -> {
                mapped = is("GL") ? CL12GL.clCreateFromGLTexture(scene.context, 0, 0xDE1, 2, 41, null) : scene.buffer();
                yield handle(mapped);
            }
            case "pipe" -> handle(CL20.clCreatePipe(scene.context, 0, 12, 5, null, null));
            case "sampler" -> handle(CL10.clCreateSampler(scene.context, 0, CL_ADDRESS_CLAMP, CL_FILTER_LINEAR, null));
            case "program" ->
                handle(
                        is("BuildProgram|Compile")
                                ? CL10.clCreateProgramWithSource(scene.context, Scene.SOURCE, null)
                                : scene.program());
            case "kernel", "source_kernel" -> handle(scene.kernel());
            case "accelerator" ->
                handle(INTELAccelerator.clCreateAcceleratorINTEL(scene.context, 7, bytes(new byte[16]), null));
            case "sema_object" -> handle(scene.semaphore());
            case "command_buffer" -> handle(commandBuffer());
            case "event" ->
                type == CLEvent.class
                        ? handle(is("UserEvent") ? CL11.clCreateUserEvent(scene.context, null) : scene.event())
                        : newEvent();

            case "device_list" -> handles(type, scene.device);
            case "devices" ->
                is("CreateContext") ? handles(type, scene.device, scene.devices.get(1)) : output(type, addresses());
            case "queues" -> handles(type, scene.queue);
            case "mem_objects" -> handles(type, scene.buffer(), scene.image(), scene.buffer());
            case "event_list", "event_wait_list" -> handles(type, scene.event(), scene.event());
            case "sema_objects" -> handles(type, scene.semaphore());
            case "input_headers" -> handles(type, scene.program());
            case "input_programs" -> handles(type, scene.compiled(), scene.compiled());

            case "svm_pointer", "svm_ptr", "dst_ptr", "src_ptr" -> handle(shared());
            case "svm_pointers" -> handles(type, shared(), shared(), shared());
            case "ptr" -> type == CLPointer.class ? handle(shared()) : host(type, 2048);
            case "memory" -> host(type, 2048);
            case "host_ptr" -> isIn("QCOM") ? qualcommMemory(type) : host(type, 4096);
            case "mapped_ptr" -> mapping();
            case "arg_value" -> kernelArgument(type);

            case "origin", "src_origin", "buffer_offset" -> numbers(type, 1, 2, 0);
            case "dst_origin", "host_offset" -> numbers(type, 4, 3, 0);
            case "region" -> numbers(type, 5, 6, 1);
            case "global_work_offset", "array_region" -> numbers(type, 1, 2);
            case "global_work_size" -> numbers(type, 8, 12);
            case "local_work_size", "mip_region" -> numbers(type, 4, 3);
            case "sizes" -> numbers(type, 16, 32, 48);
            case "lengths" -> numbers(type, is("Binary") ? binary().length : Scene.SOURCE.getBytes(UTF_8).length);
            case "sema_payload_list" -> numbers(type, 1L << 40);
            case "sync_point_wait_list" -> numbers(type, 2, 1);
            case "surface" -> numbers(type, 61);
            case "media_adapter_type" -> numbers(type, CL_ADAPTER_D3D9_KHR, CL_ADAPTER_DXVA_KHR);
            case "media_adapters" -> numbers(type, FOREIGN, FOREIGN + 8);
            case "properties", "sampler_properties", "sema_props", "reimport_props" -> numbers(type, properties());

            case "image_format" -> struct(type, Scene.FORMAT, CL_RGBA, CL_UNORM_INT8);
            case "image_desc" ->
                struct(
                        type,
                        new CLImageDesc()
                                .imageType(CL_MEM_OBJECT_IMAGE3D)
                                .imageWidth(8)
                                .imageHeight(4)
                                .imageDepth(2),
                        CL_MEM_OBJECT_IMAGE3D,
                        8,
                        4,
                        2,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0);
            case "buffer_create_info" -> struct(type, new CLBufferRegion(1024, 96), 1024, 96);
            case "surface_info" ->
                struct(
                        type,
                        new CLDX9SurfaceInfoKHR().resource(FOREIGN).sharedHandle(FOREIGN + 8),
                        FOREIGN,
                        FOREIGN + 8);
            case "input_value" -> struct(type, new CLBufferRegion(8, 4), 8, 4).withLength(16);
            case "pattern", "spec_value", "private_info" -> copied(type, "four".getBytes(UTF_8));
            case "fill_color", "descriptor" -> copied(type, "sixteen of these".getBytes(UTF_8));
            case "il" -> copied(type, SPIR_V);

            case "strings" -> piece(type, Scene.SOURCE.getBytes(UTF_8), false);
            case "binaries" -> piece(type, binary(), false);
            case "header_include_names" -> piece(type, "maße.h".getBytes(UTF_8), true);
            case "options" -> text(type, is("Link") ? "-cl-denorms-are-zero" : "-D ÄRA=2 -cl-kernel-arg-info");
            case "kernel_name" -> text(type, "scale");
            case "kernel_names" -> text(type, scene.device.getInfoString(CL_DEVICE_BUILT_IN_KERNELS));
            case "pipe_symbol", "errstr" -> text(type, "naïve");

            case "param_value", "handle_ptr" -> is("ExecInfo") ? copied(type, new byte[] {1, 0, 0, 0}) : query.answer();
            case "param_value_size_ret", "handle_size_ret" -> output(type, query.sizeBytes());
            default -> result(name, type);
        };
    }

    private Argument result(String name, Class<?> type) {
        return switch (name) {
            case "errcode_ret", "binary_status", "image_slice_pitch" -> output(type, 0);
            case "num_devices", "num_devices_ret", "num_texture_formats" -> output(type, 2);
            case "num_surface_formats" -> output(type, is("VA_API") ? 1 : 2);
            case "num_kernels_ret" -> output(type, 1);
            case "num_platforms", "sync_point" -> output(type, 3);
            case "platforms" ->
                output(
                        type,
                        3,
                        written -> Arrays.stream(written).forEach(it -> assertNotNull(CLPlatform.getCLPlatform(it))));
            case "kernels" ->
                output(
                        type,
                        1,
                        written -> assertEquals(
                                "scale",
                                scene.program().getCLKernel(written[0]).getInfoString(CL_KERNEL_FUNCTION_NAME)));
            case "out_devices" ->
                output(
                        type,
                        2,
                        written -> Arrays.stream(written)
                                .forEach(it -> scene.subDevices.add(scene.device.getSubCLDevice(it))));
            case "old_properties" -> output(type, 0);
            case "image_row_pitch" -> output(type, 16 * 4);
            case "gl_object_type" -> output(type, CL_GL_OBJECT_TEXTURE2D);
            case "gl_object_name" -> output(type, 41);
            case "gl_formats" -> output(type, 0x8058, 0x8814);
            case "dx9_formats" -> output(type, 21, 32);
            case "d3d10_formats", "d3d11_formats" -> output(type, 28, 2);
            case "va_api_formats" ->
                output(type, 0x3231564E, 1, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0).withLength(1);
            case "image_formats" ->
                output(type, 2, written -> assertTrue(written[0] >= CL_R && written[1] >= CL_SNORM_INT8))
                        .withLength(1);
            case "num_image_formats", "device_timestamp", "host_timestamp" ->
                output(type, 1, written -> assertTrue(written[0] > 0));
            case "suggested_local_work_size" ->
                output(type, 2, written -> assertTrue(8 % written[0] == 0 && 12 % written[1] == 0));
            default -> throw new AssertionError("Samples has nothing for " + name);
        };
    }

    private long number(String name, Class<?> type) {
        return switch (name) {
            case "param_name", "handle_type" -> query.name();
            case "flags" -> flags();
            case "device_type" -> 0xFFFF_FFFFL;
            case "properties" -> CL_QUEUE_PROFILING_ENABLE;
            case "blocking",
                    "blocking_read",
                    "blocking_write",
                    "blocking_map",
                    "blocking_copy",
                    "enable",
                    "normalized_coords" -> CL_TRUE;
            case "map_flags" -> CL_MAP_WRITE;
            case "image_type" -> CL_MEM_OBJECT_IMAGE2D;
            case "addressing_mode" -> CL_ADDRESS_REPEAT;
            case "filter_mode" -> CL_FILTER_LINEAR;
            case "buffer_create_type" -> CL_BUFFER_CREATE_TYPE_REGION;
            case "execution_status", "command_exec_callback_type" -> CL_COMPLETE;
            case "arg_index" -> is("Pointer") || takesType(CLObject.class) ? 0 : takes("arg_size") ? 2 : 1;
            case "work_dim" -> 2;
            case "size", "arg_size" -> 96;
            case "offset", "src_offset" -> 32;
            case "dst_offset" -> 256;
            case "alignment" -> 128;
            case "image_width" -> 8;
            case "image_height" -> 4;
            case "image_depth" -> 2;
            case "image_row_pitch", "row_pitch", "input_row_pitch", "src_row_pitch", "buffer_row_pitch" -> 40;
            case "dst_row_pitch", "host_row_pitch" -> 48;
            case "image_slice_pitch", "src_slice_pitch", "buffer_slice_pitch" -> 400;
            case "dst_slice_pitch", "host_slice_pitch" -> 480;
            case "slice_pitch", "input_slice_pitch" -> 0;
            // Any value will do for the rest: names in other APIs, selectors and hints.
            default -> (type == int.class ? 1 : FOREIGN) + Math.floorMod(name.hashCode(), 251);
        };
    }

    private boolean takesType(Class<?> type) {
        return Arrays.asList(method.getParameterTypes()).contains(type);
    }

    private long flags() {
        if (is("SVMMap|Migrate")) {
            return 1;
        }
        long vendor = isIn("IMG") ? CL_MEM_USE_GRALLOC_PTR_IMG : isIn("QCOM") ? CL_MEM_EXT_HOST_PTR_QCOM : 0;
        return CL_MEM_READ_ONLY | vendor | (takes("host_ptr") && !isIn("IMG") ? CL_MEM_USE_HOST_PTR : 0);
    }

    private long[] properties() {
        if (is("Context")) {
            return new long[] {CL_CONTEXT_PLATFORM, scene.platform.getPointer(), CL_GL_CONTEXT_KHR, FOREIGN, 0};
        } else if (is("SubDevices")) {
            return new long[] {is("EXT") ? CL_DEVICE_PARTITION_BY_COUNTS_EXT : CL_DEVICE_PARTITION_BY_COUNTS, 1, 2, 0, 0
            };
        } else if (is("CreateCommandQueue")) {
            return new long[] {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
        } else if (is("Sampler")) {
            return new long[] {CL_SAMPLER_NORMALIZED_COORDS, 0, CL_SAMPLER_FILTER_MODE, CL_FILTER_LINEAR, 0};
        } else if (is("CreateSemaphore")) {
            return new long[] {
                CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR,
                scene.device.getPointer(),
                0,
                CL_SEMAPHORE_TYPE_KHR,
                CL_SEMAPHORE_TYPE_BINARY_KHR,
                0
            };
        } else if (is("ImportMemory")) {
            return new long[] {
                CL_IMPORT_TYPE_ARM,
                takesType(ByteBuffer.class) ? CL_IMPORT_TYPE_HOST_ARM : CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM,
                0
            };
        }
        return new long[] {0x4FFF, FOREIGN, 0};
    }

    private long[] addresses() {
        return scene.devices.stream().mapToLong(CLDevice::getPointer).toArray();
    }

    private CLCommandQueue queue() {
        long onDevice = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_ON_DEVICE;
        return is("DefaultDevice")
                ? CL20.clCreateCommandQueueWithProperties(
                        scene.context, scene.device, Scene.longs(CL_QUEUE_PROPERTIES, onDevice, 0), null)
                : scene.queue;
    }

    /** With two commands, which have the sync points 1 and 2. */
    private CLCommandBufferKHR commandBuffer() {
        CLCommandBufferKHR commands = scene.commandBuffer();
        for (int i = 0; i < 2; i++) {
            Rig.ok(KHRCommandBuffer.clCommandBarrierWithWaitListKHR(commands, null, null, null, IntBuffer.allocate(1)));
        }
        if (is("Enqueue")) {
            Rig.ok(KHRCommandBuffer.clFinalizeCommandBufferKHR(commands));
        }
        return commands;
    }

    private CLPointer shared() {
        CLPointer start = is("INTEL")
                ? INTELUnifiedSharedMemory.clHostMemAllocINTEL(scene.context, null, 512, 0, null)
                : is("ARM")
                        ? ARMSharedVirtualMemory.clSVMAllocARM(scene.context, CL_MEM_READ_WRITE, 512, 0)
                        : CL20.clSVMAlloc(scene.context, CL_MEM_READ_WRITE, 512, 0);
        return is("Free") ? start : start.plus(128);
    }

    private Argument kernelArgument(Class<?> type) {
        if (type == CLPointer.class) {
            return handle(shared());
        }
        CLMem buffer = scene.buffer();
        byte[] bits = new byte[Long.BYTES];
        ByteBuffer.wrap(bits)
                .order(ByteOrder.nativeOrder())
                .putLong(type == CLObject.class ? buffer.getPointer() : FOREIGN);
        Argument copied = copied(type, bits);
        return type == CLObject.class ? new Argument(buffer, Long.BYTES, copied.check()) : copied;
    }

    private static Argument qualcommMemory(Class<?> type) {
        CLMemExtHostPtr header = new CLMemExtHostPtr().hostCachePolicy(CL_MEM_HOST_WRITEBACK_QCOM);
        CLStruct struct = type == CLMemIonHostPtr.class
                ? new CLMemIonHostPtr()
                        .extHostPtr(header.allocationType(CL_MEM_ION_HOST_PTR_QCOM))
                        .ionFiledesc(9)
                        .ionHostptr(FOREIGN)
                : new CLMemAndroidNativeBufferHostPtr()
                        .extHostPtr(header.allocationType(CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM))
                        .anbPtr(FOREIGN);
        return type == CLMemIonHostPtr.class
                ? struct(type, struct, CL_MEM_ION_HOST_PTR_QCOM, CL_MEM_HOST_WRITEBACK_QCOM, 9, FOREIGN)
                : struct(type, struct, CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM, CL_MEM_HOST_WRITEBACK_QCOM, FOREIGN);
    }

    private Argument mapping() {
        ByteBuffer view = CL10.clEnqueueMapBuffer(scene.queue, mapped, CL_TRUE, CL_MAP_READ, 32, 96, null, null, null);
        return new Argument(view, 0, handle(CLPointer.of(view)).check());
    }

    private Argument newEvent() {
        return output(
                PointerBuffer.class, 1, written -> Rig.ok(CL10.clWaitForEvents(scene.queue.getCLEvent(written[0]))));
    }

    private byte[] binary() {
        ByteBuffer binary = scene.program().getInfoBinaries((ByteBuffer) null);
        byte[] bytes = new byte[binary.remaining()];
        binary.get(bytes);
        return bytes;
    }
}
