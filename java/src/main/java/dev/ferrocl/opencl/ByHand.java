package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Destructors;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Entry;
import dev.ferrocl.internal.KernelArguments;
import dev.ferrocl.internal.KernelState;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.NativeKernels;
import dev.ferrocl.internal.ProgramBinaries;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.SharedMemory;
import dev.ferrocl.internal.Values;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** The bodies of the functions that the spec marks {@code by_hand}. */
final class ByHand {
    private ByHand() {}

    static int clSetKernelArg(CLKernel kernel, int index, long sizeBytes) {
        return KernelArguments.setLocal(Unwrap.state(kernel), index, sizeBytes);
    }

    static int clSetKernelArg(CLKernel kernel, int index, Buffer value) {
        return KernelArguments.setValue(Unwrap.state(kernel), index, value);
    }

    static int clSetKernelArg(CLKernel kernel, int index, @Nullable CLObject value) {
        return KernelArguments.setObject(Unwrap.state(kernel), index, Unwrap.state(value));
    }

    static int clSetKernelArgSVMPointer(CLKernel kernel, int index, @Nullable CLPointer value) {
        return setPointer(Entries.clSetKernelArgSVMPointer, Native::clSetKernelArgSVMPointer, kernel, index, value);
    }

    static int clSetKernelArgSVMPointerARM(CLKernel kernel, int index, @Nullable CLPointer value) {
        return setPointer(
                Entries.clSetKernelArgSVMPointerARM, Native::clSetKernelArgSVMPointerARM, kernel, index, value);
    }

    static int clSetKernelArgMemPointerINTEL(CLKernel kernel, int index, @Nullable CLPointer value) {
        return setPointer(
                Entries.clSetKernelArgMemPointerINTEL, Native::clSetKernelArgMemPointerINTEL, kernel, index, value);
    }

    static int clSetKernelArgDevicePointerEXT(CLKernel kernel, int index, long address) {
        return setPointer(
                Entries.clSetKernelArgDevicePointerEXT,
                Native::clSetKernelArgDevicePointerEXT,
                kernel,
                index,
                CLPointer.raw(address));
    }

    private static int setPointer(
            Entry entry, KernelArguments.PointerSetter setter, CLKernel kernel, int index, @Nullable CLPointer value) {
        return KernelArguments.setPointer(entry, setter, Unwrap.state(kernel), index, Unwrap.location(value));
    }

    static int clSetMemObjectDestructorCallback(CLMem memobj, CLDestructorHandler handler) {
        try (Call call = new Call("clSetMemObjectDestructorCallback")) {
            Resource mem = call.pin(Unwrap.state(memobj), "memobj");
            return Destructors.register(call, mem, Registrations.of(call.required(handler, "pfn_notify"), mem));
        }
    }

    static CLKernel clCloneKernel(CLKernel source, @Nullable IntBuffer errcode) {
        try (Call call = new Call("clCloneKernel")) {
            KernelState kernel = (KernelState) call.pin(Unwrap.state(source), "source_kernel");
            long slot = Values.errcodeSlot(call, errcode, "errcode_ret");
            Resource clone = kernel.copy(call, slot);
            Values.report(errcode, call.intAt(slot));
            return CLKernel.of(clone);
        }
    }

    static int clGetProgramInfo(
            CLProgram program, PointerBuffer sizes, ByteBuffer target, @Nullable PointerBuffer sizeRet) {
        return ProgramBinaries.packed(Unwrap.state(program), Unwrap.longs(sizes), target, Unwrap.longs(sizeRet));
    }

    static int clGetProgramInfo(CLProgram program, ByteBuffer[] targets, @Nullable PointerBuffer sizeRet) {
        return ProgramBinaries.separate(Unwrap.state(program), targets, Unwrap.longs(sizeRet));
    }

    static int clEnqueueNativeKernel(
            CLCommandQueue queue,
            @Nullable CLNativeKernelHandler body,
            CLMem @Nullable [] buffers,
            long @Nullable [] sizes,
            @Nullable PointerBuffer waitList,
            @Nullable PointerBuffer event) {
        return NativeKernels.enqueue(
                Unwrap.state(queue),
                body == null ? null : body::run,
                Unwrap.states(buffers),
                sizes,
                Unwrap.longs(waitList),
                Unwrap.longs(event));
    }

    static void clSVMFree(CLContext context, @Nullable CLPointer pointer) {
        SharedMemory.free(Entries.clSVMFree, false, Unwrap.state(context), Unwrap.location(pointer), "svm_pointer");
    }

    static void clSVMFreeARM(CLContext context, @Nullable CLPointer pointer) {
        SharedMemory.free(Entries.clSVMFreeARM, false, Unwrap.state(context), Unwrap.location(pointer), "svm_pointer");
    }

    static int clMemFreeINTEL(CLContext context, @Nullable CLPointer pointer) {
        return SharedMemory.free(Entries.clMemFreeINTEL, false, Unwrap.state(context), Unwrap.location(pointer), "ptr");
    }

    static int clMemBlockingFreeINTEL(CLContext context, @Nullable CLPointer pointer) {
        return SharedMemory.free(
                Entries.clMemBlockingFreeINTEL, true, Unwrap.state(context), Unwrap.location(pointer), "ptr");
    }

    static int clEnqueueSVMFree(
            CLCommandQueue queue,
            CLPointer[] pointers,
            @Nullable CLSVMFreeHandler handler,
            @Nullable PointerBuffer waitList,
            @Nullable PointerBuffer event) {
        return SharedMemory.enqueueFree(
                Entries.clEnqueueSVMFree,
                Native::clEnqueueSVMFree,
                Unwrap.state(queue),
                Unwrap.locations(pointers),
                freeing(handler, queue, pointers),
                Unwrap.longs(waitList),
                Unwrap.longs(event));
    }

    static int clEnqueueSVMFreeARM(
            CLCommandQueue queue,
            CLPointer[] pointers,
            @Nullable CLSVMFreeHandler handler,
            @Nullable PointerBuffer waitList,
            @Nullable PointerBuffer event) {
        return SharedMemory.enqueueFree(
                Entries.clEnqueueSVMFreeARM,
                Native::clEnqueueSVMFreeARM,
                Unwrap.state(queue),
                Unwrap.locations(pointers),
                freeing(handler, queue, pointers),
                Unwrap.longs(waitList),
                Unwrap.longs(event));
    }

    private static @Nullable Runnable freeing(
            @Nullable CLSVMFreeHandler handler, CLCommandQueue queue, CLPointer @Nullable [] pointers) {
        if (handler == null || pointers == null) {
            return null;
        }
        CLPointer[] copy = pointers.clone();
        return () -> handler.free(queue, copy);
    }

    static int clEnqueueSVMMigrateMem(
            CLCommandQueue queue,
            CLPointer[] pointers,
            @Nullable PointerBuffer sizes,
            long flags,
            @Nullable PointerBuffer waitList,
            @Nullable PointerBuffer event) {
        return SharedMemory.migrate(
                Unwrap.state(queue),
                Unwrap.locations(pointers),
                Unwrap.longs(sizes),
                flags,
                Unwrap.longs(waitList),
                Unwrap.longs(event));
    }
}
