package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.longs;
import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.api.Data.sizes;
import static dev.ferrocl.api.Data.textOf;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.CL21.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL21;
import dev.ferrocl.opencl.CL31;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.KHRSubgroups;
import dev.ferrocl.opencl.KHRSuggestedLocalWorkSize;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.Buffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Kernels, their arguments, and launches. */
class KernelTest extends OnRealDriver {
    private CLProgram program;

    @BeforeAll
    void build() {
        program = rig.program("""
                kernel void vector(global int4 *out, int4 value) { *out = value; }
                kernel void scalars(global long *out, char c, short s, int i, long l, float f, ulong bits) {
                    out[0] = c; out[1] = s; out[2] = i; out[3] = l; out[4] = f * 2; out[5] = bits;
                }
                kernel void reverse(global int *values, local int *shared) {
                    shared[get_local_id(0)] = values[get_global_id(0)];
                    barrier(CLK_LOCAL_MEM_FENCE);
                    values[get_global_id(0)] = shared[get_local_size(0) - 1 - get_local_id(0)];
                }
                kernel __attribute__((reqd_work_group_size(2, 1, 1))) void places(global int *out) {
                    size_t x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
                    out[(z - 3) * 2 + x - 1] = x * 100 + y * 10 + z;
                }""");
    }

    private CLKernel named(String name) {
        return valid(clCreateKernel(program, name, null));
    }

    @Test
    void createsByNameOrAllAtOnce() {
        Overload.each(
                CL10.class,
                "clCreateKernel",
                create -> assertEquals(
                        "vector",
                        ((CLKernel) create.call(program, "vector", null)).getInfoString(CL_KERNEL_FUNCTION_NAME)));
        PointerBuffer kernels = new PointerBuffer(6);
        IntBuffer count = ints(0);
        ok(clCreateKernelsInProgram(program, kernels, count));
        assertEquals(4, count.get(0));
        assertSame(program, program.getCLKernel(kernels.get(3)).getParent());
        assertEquals(0, kernels.get(4));
        assertEquals(
                List.of("places", "reverse", "scalars", "vector"),
                Arrays.stream(program.createKernelsInProgram())
                        .map(it -> it.getInfoString(CL_KERNEL_FUNCTION_NAME))
                        .sorted()
                        .toList());
    }

    @Test
    void takesAValueFromEveryBufferType() {
        Overload.each(CL10.class, "clSetKernelArg", it -> Buffer.class.isAssignableFrom(it.parameter(2)), set -> {
            CLKernel kernel = named("vector");
            CLMem out = rig.buffer(16);
            ok(clSetKernelArg(kernel, 0, out));
            ok(set.status(kernel, 1, bytes(0, 0, 1, 2, 3, 4).position(8)));
            ok(clEnqueueTask(queue, kernel, null, null));
            assertArrayEquals(new int[] {1, 2, 3, 4}, rig.read(out));
        });
    }

    @Test
    void takesEveryScalar() {
        CLMem out = rig.buffer(48);
        launch(
                named("scalars")
                        .setArg(0, out)
                        .setArg(1, (byte) -1)
                        .setArg(2, (short) -2)
                        .setArg(3, -3)
                        .setArg(4, 1L << 40)
                        .setArg(5, 2.5f)
                        .setArg(6, 0.1),
                1);
        assertEquals(
                longs(-1, -2, -3, 1L << 40, 5, Double.doubleToRawLongBits(0.1)),
                bytes(rig.read(out)).asLongBuffer());
    }

    @Test
    void takesLocalMemory() {
        CLMem values = rig.bufferOf(1, 2, 3, 4);
        CLKernel kernel = named("reverse").setArg(0, values).setArgSize(1, 4096);
        long withMore = kernel.getWorkGroupInfoLong(device, CL_KERNEL_LOCAL_MEM_SIZE);
        ok(clSetKernelArg(kernel, 1, 8));
        assertTrue(kernel.getWorkGroupInfoLong(device, CL_KERNEL_LOCAL_MEM_SIZE) < withMore);
        ok(clEnqueueNDRangeKernel(queue, kernel, 1, null, sizes(4), sizes(2), null, null));
        assertArrayEquals(new int[] {2, 1, 4, 3}, rig.read(values));
    }

    @Test
    void launchesInThreeDimensionsWithAnOffset() {
        CLMem out = rig.buffer(16);
        CLKernel kernel = named("places").setArg(0, out);
        assertEquals(
                CL_COMMAND_NDRANGE_KERNEL,
                await(event -> clEnqueueNDRangeKernel(
                        queue, kernel, 3, sizes(1, 2, 3), sizes(2, 1, 2), sizes(2, 1, 1), null, event)));
        assertArrayEquals(new int[] {123, 223, 124, 224}, rig.read(out));
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueNDRangeKernel(queue, kernel, 3, null, sizes(2, 1), null, null, null),
                "global_work_size");
    }

    @Test
    void describesItselfAndCountsReferences() {
        CLKernel kernel = named("places");
        assertArrayEquals(
                new long[] {2, 1, 1}, kernel.getWorkGroupInfoSizeArray(device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE));
        assertEquals(
                query((value, size) -> clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_WORK_GROUP_SIZE, value, size))
                        .getLong(),
                kernel.getWorkGroupInfoSize(device, CL_KERNEL_WORK_GROUP_SIZE));
        assertEquals(
                "out", textOf(query((value, size) -> clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, value, size))));
        assertEquals(
                CL_KERNEL_ARG_ADDRESS_GLOBAL,
                query((value, size) -> clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_ADDRESS_QUALIFIER, value, size))
                        .getInt());
        ok(clRetainKernel(kernel));
        assertEquals(
                2,
                query((value, size) -> clGetKernelInfo(kernel, CL_KERNEL_REFERENCE_COUNT, value, size))
                        .getInt());
        ok(clReleaseKernel(kernel));
        assertEquals(1, kernel.getInfoInt(CL_KERNEL_REFERENCE_COUNT));
        ok(clReleaseKernel(kernel));
        assertFalse(kernel.isValid());
    }

    @Test
    void aCloneStartsWithTheSameArguments() {
        needVersion(2, 1);
        CLMem values = rig.bufferOf(0);
        CLKernel original = kernel("add").setArg(0, values).setArg(1, 1);
        CLKernel clone = valid(clCloneKernel(original, null));
        launch(original.setArg(1, 10), 1);
        launch(clone, 1);
        assertArrayEquals(new int[] {11}, rig.read(values));
        ok(clReleaseMemObject(values));
        refused(IllegalStateException.class, () -> launch(clone, 1), "released");
    }

    private void checkSubGroups(Overload get) {
        CLKernel kernel = kernel("add");
        Function<Integer, Long> ask =
                name -> query((value, size) -> get.status(kernel, device, name, bytes(64, 0), value, size))
                        .getLong();
        long largest = ask.apply(CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE);
        assertEquals((64 + largest - 1) / largest, ask.apply(CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE));
    }

    @Test
    void subGroupsCoverTheWorkGroup() {
        needFeature(CL_DEVICE_MAX_NUM_SUB_GROUPS);
        Overload.each(CL21.class, "clGetKernelSubGroupInfo", this::checkSubGroups);
    }

    @Test
    void subGroupsCoverTheWorkGroupThroughTheExtension() {
        needExtension("cl_khr_subgroups");
        Overload.each(KHRSubgroups.class, "clGetKernelSubGroupInfoKHR", this::checkSubGroups);
    }

    private void checkSuggests(Overload suggest) {
        CLKernel kernel = kernel("add").setArg(0, rig.buffer(4096)).setArg(1, 1);
        PointerBuffer local = sizes(0, 0, -1);
        ok(suggest.status(queue, kernel, 2, null, sizes(96, 5), local));
        assertEquals(List.of(0L, 0L, -1L), List.of(96 % local.get(0), 5 % local.get(1), local.get(2)));
        refused(
                IllegalArgumentException.class,
                () -> suggest.status(queue, kernel, 2, null, sizes(96, 5), sizes(0)),
                "suggested_local_work_size");
    }

    @Test
    void suggestsALocalSize() {
        needVersion(3, 1);
        Overload.each(CL31.class, "clGetKernelSuggestedLocalWorkSize", this::checkSuggests);
    }

    @Test
    void suggestsALocalSizeThroughTheExtension() {
        needExtension("cl_khr_suggested_local_work_size");
        Overload.each(KHRSuggestedLocalWorkSize.class, "clGetKernelSuggestedLocalWorkSizeKHR", this::checkSuggests);
    }
}
