// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import org.jspecify.annotations.Nullable;

/** Moves memory objects to a device or the host before OpenCL 1.2. Needs {@code cl_ext_migrate_memobject}. */
public final class EXTMigrateMemobject {
    private EXTMigrateMemobject() {}

    /** A {@code cl_mem_migration_flags_ext}. */
    public static final int CL_MIGRATE_MEM_OBJECT_HOST_EXT = 1 << 0;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_MIGRATE_MEM_OBJECT_EXT = 0x4040;

    /**
     * Moves memory objects to the queue's device or to the host.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param flags a {@code cl_mem_migration_flags_ext}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_ext_migrate_memobject in the Khronos registry</a>
     */
    public static int clEnqueueMigrateMemObjectEXT(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            long flags,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueMigrateMemObjectEXT")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMigrateMemObjectEXT);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueMigrateMemObjectEXT(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), flags, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Moves memory objects to the queue's device or to the host.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param flags a {@code cl_mem_migration_flags_ext}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_ext_migrate_memobject in the Khronos registry</a>
     */
    public static int clEnqueueMigrateMemObjectEXT(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            long flags,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueMigrateMemObjectEXT")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMigrateMemObjectEXT);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueMigrateMemObjectEXT(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), flags, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
