// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Texts;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** Pipes that a program declares and the host reads or writes. Needs {@code cl_intel_program_scope_host_pipe}. */
public final class INTELProgramScopeHostPipe {
    private INTELProgramScopeHostPipe() {}

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_READ_HOST_PIPE_INTEL = 0x4214;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_WRITE_HOST_PIPE_INTEL = 0x4215;

    /** A {@code cl_program_info} that gives {@code size_t}. */
    public static final int CL_PROGRAM_NUM_HOST_PIPES_INTEL = 0x4216;

    /** A {@code cl_program_info} that gives {@code char[]}. */
    public static final int CL_PROGRAM_HOST_PIPE_NAMES_INTEL = 0x4217;

    /**
     * Reads a packet from a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueReadHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_read,
            ByteBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadHostPipeINTEL(command_queue, program, pipe_symbol, blocking_read, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a packet from a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueReadHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_read,
            ShortBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadHostPipeINTEL(command_queue, program, pipe_symbol, blocking_read, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a packet from a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueReadHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_read,
            IntBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadHostPipeINTEL(command_queue, program, pipe_symbol, blocking_read, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a packet from a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueReadHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_read,
            LongBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadHostPipeINTEL(command_queue, program, pipe_symbol, blocking_read, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a packet from a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueReadHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_read,
            FloatBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadHostPipeINTEL(command_queue, program, pipe_symbol, blocking_read, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a packet from a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueReadHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_read,
            DoubleBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadHostPipeINTEL(command_queue, program, pipe_symbol, blocking_read, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a packet from a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueReadHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_read,
            Buffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReadHostPipeINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource program_ = call.pin(Unwrap.state(program), "program");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReadHostPipeINTEL);
            call.findQueue();
            long size_ = HostMemory.sizeBytes(ptr);
            long pipe_symbol_ = Texts.copy(call, pipe_symbol, "pipe_symbol", false);
            long ptr_bytes = size_;
            call.waitList(event_wait_list_);
            int blocking_read_ = call.blocking(blocking_read);
            long ptr_ = HostMemory.forCommand(call, call.required(ptr, "ptr"), ptr_bytes, true, "ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReadHostPipeINTEL(function, command_queue_.address, program_.address, pipe_symbol_, blocking_read_, ptr_, size_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Writes a packet to a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueWriteHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_write,
            ByteBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteHostPipeINTEL(command_queue, program, pipe_symbol, blocking_write, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a packet to a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueWriteHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_write,
            ShortBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteHostPipeINTEL(command_queue, program, pipe_symbol, blocking_write, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a packet to a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueWriteHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_write,
            IntBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteHostPipeINTEL(command_queue, program, pipe_symbol, blocking_write, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a packet to a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueWriteHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_write,
            LongBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteHostPipeINTEL(command_queue, program, pipe_symbol, blocking_write, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a packet to a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueWriteHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_write,
            FloatBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteHostPipeINTEL(command_queue, program, pipe_symbol, blocking_write, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a packet to a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueWriteHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_write,
            DoubleBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteHostPipeINTEL(command_queue, program, pipe_symbol, blocking_write, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a packet to a program's host pipe.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param program an open {@code cl_program}
     * @param pipe_symbol text; as bytes, UTF-8 that ends with a NUL
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_program_scope_host_pipe in the Khronos registry</a>
     */
    public static int clEnqueueWriteHostPipeINTEL(
            CLCommandQueue command_queue,
            CLProgram program,
            CharSequence pipe_symbol,
            int blocking_write,
            Buffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueWriteHostPipeINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource program_ = call.pin(Unwrap.state(program), "program");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueWriteHostPipeINTEL);
            call.findQueue();
            long size_ = HostMemory.sizeBytes(ptr);
            long pipe_symbol_ = Texts.copy(call, pipe_symbol, "pipe_symbol", false);
            long ptr_bytes = size_;
            call.waitList(event_wait_list_);
            int blocking_write_ = call.blocking(blocking_write);
            long ptr_ = HostMemory.forCommand(call, call.required(ptr, "ptr"), ptr_bytes, false, "ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueWriteHostPipeINTEL(function, command_queue_.address, program_.address, pipe_symbol_, blocking_write_, ptr_, size_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
