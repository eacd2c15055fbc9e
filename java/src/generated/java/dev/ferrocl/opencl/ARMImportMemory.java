// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Constants;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Buffers that use memory allocated outside OpenCL. Needs {@code cl_arm_import_memory}. */
public final class ARMImportMemory {
    private ARMImportMemory() {}

    /** A {@code cl_import_properties_arm}. */
    public static final int CL_IMPORT_TYPE_ARM = 0x40B2;

    /**
     * Creates a buffer over host memory, or over the descriptor or buffer at an address.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param properties a list of properties that ends with 0, or null
     * @param memory a raw {@code void*}, which cannot be checked
     * @param size a {@code size_t}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_import_memory in the Khronos registry</a>
     */
    public static CLMem clImportMemoryARM(
            CLContext context,
            long flags,
            @Nullable PointerBuffer properties,
            long memory,
            long size,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clImportMemoryARM")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, Unwrap.longs(properties), "properties");
            long function = call.function(Entries.clImportMemoryARM);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clImportMemoryARM(function, context_.address, Values.bitField(flags), properties_, memory, size, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates a buffer over host memory, without a copy.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param properties a list of properties that ends with 0, or null
     * @param memory the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_import_memory in the Khronos registry</a>
     */
    public static CLMem clImportMemoryARM(
            CLContext context,
            long flags,
            @Nullable PointerBuffer properties,
            ByteBuffer memory,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clImportMemoryARM")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, Unwrap.longs(properties), "properties");
            long function = call.function(Entries.clImportMemoryARM);
            long size_ = HostMemory.sizeBytes(memory);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long memory_bytes = size_;
            long memory_ = HostMemory.forObject(call, call.required(memory, "memory"), memory_bytes, Constants.CL_MEM_USE_HOST_PTR, "memory");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clImportMemoryARM(function, context_.address, Values.bitField(flags), properties_, memory_, size_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, memory, memory_, Constants.CL_MEM_USE_HOST_PTR);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }
}
