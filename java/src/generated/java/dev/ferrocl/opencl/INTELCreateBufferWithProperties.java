// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** Buffers made from property lists before OpenCL 3.0. Needs {@code cl_intel_create_buffer_with_properties}. */
public final class INTELCreateBufferWithProperties {
    private INTELCreateBufferWithProperties() {}

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param size a size in bytes
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_create_buffer_with_properties in the Khronos registry</a>
     */
    public static CLMem clCreateBufferWithPropertiesINTEL(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            long size,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateBufferWithPropertiesINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCreateBufferWithPropertiesINTEL);
            long size_ = call.nonNegative(size, "size");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateBufferWithPropertiesINTEL(function, context_.address, properties_, Values.bitField(flags), size_, 0, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_create_buffer_with_properties in the Khronos registry</a>
     */
    public static CLMem clCreateBufferWithPropertiesINTEL(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithPropertiesINTEL(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_create_buffer_with_properties in the Khronos registry</a>
     */
    public static CLMem clCreateBufferWithPropertiesINTEL(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithPropertiesINTEL(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_create_buffer_with_properties in the Khronos registry</a>
     */
    public static CLMem clCreateBufferWithPropertiesINTEL(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithPropertiesINTEL(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_create_buffer_with_properties in the Khronos registry</a>
     */
    public static CLMem clCreateBufferWithPropertiesINTEL(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            LongBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithPropertiesINTEL(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_create_buffer_with_properties in the Khronos registry</a>
     */
    public static CLMem clCreateBufferWithPropertiesINTEL(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithPropertiesINTEL(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_create_buffer_with_properties in the Khronos registry</a>
     */
    public static CLMem clCreateBufferWithPropertiesINTEL(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            DoubleBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithPropertiesINTEL(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_create_buffer_with_properties in the Khronos registry</a>
     */
    public static CLMem clCreateBufferWithPropertiesINTEL(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateBufferWithPropertiesINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCreateBufferWithPropertiesINTEL);
            long size_ = HostMemory.sizeBytes(host_ptr);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long host_ptr_bytes = size_;
            long host_ptr_ = HostMemory.forObject(call, call.required(host_ptr, "host_ptr"), host_ptr_bytes, flags, "host_ptr");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateBufferWithPropertiesINTEL(function, context_.address, properties_, Values.bitField(flags), size_, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }
}
