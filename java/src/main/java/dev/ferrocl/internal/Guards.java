package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_BUILD_SUCCESS;
import static dev.ferrocl.internal.Constants.CL_DEVICE_BUILT_IN_KERNELS;
import static dev.ferrocl.internal.Constants.CL_INVALID_VALUE;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_IMAGE1D_ARRAY;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_IMAGE1D_BUFFER;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_IMAGE2D;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_PIPE;
import static dev.ferrocl.internal.Constants.CL_MEM_SIZE;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_BINARY_TYPE;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_BINARY_TYPE_NONE;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_BUILD_STATUS;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_DEVICES;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_SOURCE;
import static dev.ferrocl.internal.Constants.CL_QUEUE_ON_DEVICE;
import static dev.ferrocl.internal.Constants.CL_QUEUE_PROPERTIES;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that OpenCL asks of drivers, for mistakes on which some of them crash. The spec names each with {@code guard}. */
public final class Guards {
    private static final int WIDTH_AT = 8;
    private static final int ROW_PITCH_AT = 40;
    private static final int SLICE_PITCH_AT = 48;
    private static final int MIP_LEVELS_AT = 56;
    private static final int SAMPLES_AT = 60;
    private static final int MEM_OBJECT_AT = 64;

    private Guards() {}

    /** NVIDIA's driver accepts a region that ends past its buffer. */
    public static void subBuffer(Call call, Resource pinnedBuffer, long region) {
        if (call.longAt(region + 8) > ((MemState) pinnedBuffer).sizeBytes() - call.longAt(region)) {
            call.refuse(CL_INVALID_VALUE);
        }
    }

    /** PoCL 3.1 ends the process on mip levels or samples. Oclgrind takes any type, and any buffer however small. */
    public static void imageDescription(Call call, long format, long description) {
        int type = call.intAt(description);
        if (type < CL_MEM_OBJECT_IMAGE2D || type > CL_MEM_OBJECT_IMAGE1D_BUFFER) {
            throw call.invalid("image_desc.image_type", String.format("is 0x%X, which is no image type", type));
        }
        if (call.intAt(description + SAMPLES_AT) != 0) {
            throw call.invalid("image_desc.num_samples", "must be 0");
        }
        if (call.intAt(description + MIP_LEVELS_AT) != 0
                && !call.context().support().hasExtension("cl_khr_mipmap_image")) {
            throw new UnsupportedOperationException(
                    call.name + ": image_desc.num_mip_levels needs cl_khr_mipmap_image, which is not advertised here");
        }
        long slicePitch = call.longAt(description + SLICE_PITCH_AT);
        if (type == CL_MEM_OBJECT_IMAGE1D_ARRAY && slicePitch > call.longAt(description + ROW_PITCH_AT)) {
            // For PoCL, as in rowPitch.
            call.scratch().putLong(description + ROW_PITCH_AT, slicePitch);
        }
        long buffer = call.longAt(description + MEM_OBJECT_AT);
        int pixelBytes = Pixels.sizeBytes(call.intAt(format), call.intAt(format + 4));
        if (type == CL_MEM_OBJECT_IMAGE1D_BUFFER && buffer != 0 && pixelBytes != 0) {
            long pixels = Info.of(call.pinAt(Kind.MEM, buffer, "image_desc.mem_object"), CL_MEM_SIZE)
                            .number()
                    / pixelBytes;
            long width = call.longAt(description + WIDTH_AT);
            if (width > pixels) {
                throw call.invalid("image_desc.mem_object", "holds " + pixels + " pixels, but the image has " + width);
            }
        }
    }

    /** PoCL 3.1 ends the process when it is asked for a queue on the device. */
    public static void queueProperties(Call call, long properties) {
        for (long at = properties; at != 0 && call.longAt(at) != 0; at += 16) {
            if (call.longAt(at) == CL_QUEUE_PROPERTIES
                    && (call.longAt(at + 8) & CL_QUEUE_ON_DEVICE) != 0
                    && !call.context().support().hasFeature(Feature.DEVICE_QUEUES)) {
                throw new UnsupportedOperationException(call.name + ": CL_QUEUE_ON_DEVICE needs a device with "
                        + Feature.DEVICE_QUEUES.describe() + ", which is not advertised here");
            }
        }
    }

    /** Oclgrind crashes on a program that was never compiled, and Intel's CPU runtime links it. */
    public static void linkInputs(Call call, HandleList programs) {
        for (int i = 0; i < programs.count(); i++) {
            Resource program = programs.get(i);
            if (Arrays.stream(Info.of(program, CL_PROGRAM_DEVICES).numbers())
                    .noneMatch(device -> hasBinary(program, device))) {
                throw call.invalid("input_programs[" + i + "]", "has not been compiled");
            }
        }
    }

    private static boolean hasBinary(Resource program, long device) {
        // Oclgrind gives an arbitrary binary type for a program that it has not built.
        boolean typeIsUnreliable =
                program.support().platform().advertised().name().equals("Oclgrind");
        if (typeIsUnreliable && !Info.of(program, CL_PROGRAM_SOURCE).text().isEmpty()) {
            return Info.of(Entries.clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_STATUS)
                            .intNumber()
                    == CL_BUILD_SUCCESS;
        }
        return typeIsUnreliable
                || Info.of(Entries.clGetProgramBuildInfo, program, device, CL_PROGRAM_BINARY_TYPE)
                                .number()
                        != CL_PROGRAM_BINARY_TYPE_NONE;
    }

    /** Intel's CPU runtime makes a program of any name, and crashes when that is released. */
    public static void builtInKernels(Call call, HandleList devices, long names) {
        for (String name : split(textAt(call, names))) {
            boolean known = false;
            for (int i = 0; i < devices.count(); i++) {
                known |= split(Info.of(devices.get(i), CL_DEVICE_BUILT_IN_KERNELS)
                                .text())
                        .contains(name);
            }
            if (!known) {
                throw call.invalid(
                        "kernel_names", "has \"" + name + "\", which CL_DEVICE_BUILT_IN_KERNELS does not list");
            }
        }
    }

    private static String textAt(Call call, long address) {
        int length = 0;
        while (call.scratch().slice(address + length, 1).get(0) != 0) {
            length++;
        }
        return Texts.decode(call.scratch().slice(address, length));
    }

    private static List<String> split(String names) {
        return Arrays.stream(names.split(";")).map(String::strip).toList();
    }

    /** Oclgrind divides by each local size. */
    public static void localSize(Call call, int dimensions, long sizes) {
        for (int i = 0; sizes != 0 && i < dimensions; i++) {
            if (call.longAt(sizes + 8L * i) == 0) {
                throw call.invalid("local_work_size[" + i + "]", "is 0; pass null to let the driver choose");
            }
        }
    }

    /** Intel's CPU runtime ends the process on a SPIR-V module that has been cut short. */
    public static void intermediateLanguage(Call call, @Nullable ByteBuffer il) {
        if (il != null && SpirV.isCutShort(il)) {
            throw call.invalid("il", "is a SPIR-V module that ends too early, after " + il.remaining() + " bytes");
        }
    }

    /** Intel's CPU runtime reads any memory object as if it were a pipe. */
    public static void pipe(Call call, Resource pinnedMem) {
        if (((MemState) pinnedMem).type() != CL_MEM_OBJECT_PIPE) {
            throw call.invalid("pipe", "must be a pipe, but is a buffer or an image");
        }
    }

    /**
     * The row pitch to give the driver for a transfer. OpenCL puts the images of a 1D array a slice pitch apart, but
     * PoCL, Oclgrind and Intel's CPU runtime step by the row pitch. With the two equal, every driver agrees.
     */
    public static long rowPitch(Resource pinnedImage, long rowPitch, long slicePitch) {
        return slicePitch != 0 && ((MemState) pinnedImage).type() == CL_MEM_OBJECT_IMAGE1D_ARRAY
                ? slicePitch
                : rowPitch;
    }
}
