package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_ACCELERATOR_CONTEXT_INTEL;
import static dev.ferrocl.internal.Constants.CL_COMMAND_BUFFER_CONTEXT_KHR;
import static dev.ferrocl.internal.Constants.CL_COMMAND_BUFFER_QUEUES_KHR;
import static dev.ferrocl.internal.Constants.CL_CONTEXT_DEVICES;
import static dev.ferrocl.internal.Constants.CL_DEVICE_PARENT_DEVICE;
import static dev.ferrocl.internal.Constants.CL_DEVICE_PLATFORM;
import static dev.ferrocl.internal.Constants.CL_EVENT_CONTEXT;
import static dev.ferrocl.internal.Constants.CL_INVALID_COMMAND_QUEUE;
import static dev.ferrocl.internal.Constants.CL_KERNEL_CONTEXT;
import static dev.ferrocl.internal.Constants.CL_MEM_CONTEXT;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_RESOURCES;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_CONTEXT;
import static dev.ferrocl.internal.Constants.CL_QUEUE_CONTEXT;
import static dev.ferrocl.internal.Constants.CL_QUEUE_DEVICE;
import static dev.ferrocl.internal.Constants.CL_SAMPLER_CONTEXT;
import static dev.ferrocl.internal.Constants.CL_SEMAPHORE_CONTEXT_KHR;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.opencl.OpenCLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives the objects that the driver made their state, and makes them findable. */
public final class Creation {
    private Creation() {}

    /** The result of a create function, whose error code is at {@code errcode}. It is updated if tracking fails. */
    public static Resource created(Call call, Kind kind, long address, long errcode) {
        int status = call.refusal() != CL_SUCCESS ? call.refusal() : call.intAt(errcode);
        if (address == 0) {
            status = status == CL_SUCCESS ? CL_OUT_OF_RESOURCES : status;
        } else if (status == CL_SUCCESS || kind == Kind.PROGRAM) {
            if (kind == Kind.MEM) {
                call.pinned(MemState.class).ifPresent(MemState::noteBacksAnother);
            }
            // A failed link still gives a program, which has the log.
            try {
                Resource built = build(kind, address, call.lead());
                if (kind == Kind.CONTEXT || kind == Kind.QUEUE) {
                    call.pinned()
                            .filter(DeviceState.class::isInstance)
                            .forEach(device -> ((DeviceState) device).outlive(built.context()));
                }
                return registered(built);
            } catch (OpenCLException failure) {
                discard(kind, address, call);
                status = failure.errorCode();
            }
        }
        call.scratch().putInt(errcode, status);
        return new FailedResource(kind, call.name, status);
    }

    /** As {@link #created}, for an event that only the program can complete. */
    public static Resource userEvent(Call call, long address, long errcode) {
        return address == 0 || call.intAt(errcode) != CL_SUCCESS
                ? created(call, Kind.EVENT, 0, errcode)
                : registered(new EventState(address, call.context(), null, true));
    }

    /** Tracks the handles that a call wrote to a list. New ones are owned by the program; the others are just listed. */
    public static int listed(Call call, int status, Kind kind, boolean owned, long list, int capacity, long countRet) {
        int count = status == CL_SUCCESS ? Math.min(capacity, call.intAt(countRet)) : 0;
        List<Resource> made = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            long address = call.longAt(list + 8L * i);
            if (kind == Kind.PLATFORM) {
                Registry.platform(address);
            } else if (!owned) {
                Registry.device(Objects.requireNonNull(call.lead()).support().platform(), address);
            } else {
                try {
                    made.add(registered(build(kind, address, call.lead())));
                } catch (OpenCLException failure) {
                    made.forEach(Resource::close);
                    IntStream.range(i, count).forEach(rest -> discard(kind, call.longAt(list + 8L * rest), call));
                    return failure.errorCode();
                }
            }
        }
        return status;
    }

    private static Resource registered(Resource resource) {
        resource.register();
        return resource;
    }

    private static void discard(Kind kind, long address, Call call) {
        Callbacks.statusAfterQueueing(Bridge.countReference(call.function(kind.release()), address));
    }

    /** {@code source} is the object that it was made from. */
    private static Resource build(Kind kind, long address, @Nullable Resource source) {
        if (kind == Kind.CONTEXT) {
            return new ContextState(address, devicesOf(address));
        }
        if (source instanceof DeviceState parent) {
            return new DeviceState(address, parent.platform(), parent);
        }
        ContextState context = Objects.requireNonNull(source).context();
        return switch (kind) {
            case QUEUE ->
                new QueueState(
                        address,
                        context,
                        device(query(kind, address, CL_QUEUE_DEVICE).number(), context));
            case MEM -> new MemState(address, context, source instanceof MemState parent ? parent : null);
            case PROGRAM -> new ProgramState(address, context);
            case KERNEL -> new KernelState(address, context, source);
            case EVENT -> new EventState(address, context, null, false);
            case COMMAND_BUFFER ->
                new CommandBufferState(address, source instanceof QueueState queue ? queue : queueOf(address, context));
            default -> new Resource(kind, address, context);
        };
    }

    private static Info query(Kind kind, long address, int name) {
        return Info.of(kind.info(), Support.loaderFunction(kind.info()), address, name);
    }

    private static QueueState queueOf(long commandBuffer, ContextState context) {
        Entry info = Kind.COMMAND_BUFFER.info();
        long address = Info.of(info, context.function(info), commandBuffer, CL_COMMAND_BUFFER_QUEUES_KHR)
                .numbers()[0];
        if (context.find(Kind.QUEUE, address) instanceof QueueState queue) {
            return queue;
        }
        throw new OpenCLException("the queue of a command buffer must be borrowed before it", CL_INVALID_COMMAND_QUEUE);
    }

    private static DeviceState device(long address, ContextState context) {
        return context.devices().stream()
                .filter(it -> it.address == address)
                .findFirst()
                .orElseGet(() -> device(address));
    }

    private static DeviceState device(long address) {
        return Registry.device(
                Registry.platform(
                        query(Kind.DEVICE, address, CL_DEVICE_PLATFORM).number()),
                address);
    }

    private static List<DeviceState> devicesOf(long context) {
        return Arrays.stream(query(Kind.CONTEXT, context, CL_CONTEXT_DEVICES).numbers())
                .mapToObj(Creation::device)
                .toList();
    }

    /**
     * Tracks an object that other code made. Borrowing adds a reference; adopting takes over the caller's. An object
     * that is tracked already can only be borrowed.
     */
    public static Resource wrap(Call call, Kind kind, long address, boolean borrow) {
        if (address == 0) {
            throw call.invalid("address", "is 0");
        }
        ContextState context = call.lead() instanceof ContextState given ? given : null;
        if (context != null
                && Info.of(kind.info(), context.function(kind.info()), address, contextQuery(kind))
                                .number()
                        != context.address) {
            throw call.invalid("address", "is a " + kind.noun() + " of another context");
        }
        synchronized (Creation.class) {
            if (borrow) {
                Errors.check(
                        kind.retain().name(),
                        call.status(Bridge.countReference(call.function(kind.retain()), address)));
            }
            Resource known = Registry.find(kind, address, context);
            if (known != null && !borrow && kind != Kind.DEVICE) {
                // The reference may be that very handle's, which would then be released twice.
                throw call.invalid(
                        "address", "is a " + kind.noun() + " that already has an open handle here; borrow it");
            }
            if (known != null && known.addReference()) {
                return known;
            }
            try {
                return registered(build(kind, address, call.lead()));
            } catch (OpenCLException failure) {
                if (borrow) {
                    discard(kind, address, call);
                }
                throw failure;
            }
        }
    }

    /** As {@link #wrap}. Only a sub-device has references to borrow or adopt. */
    public static Resource wrapDevice(Call call, long address, boolean borrow) {
        if (address == 0) {
            throw call.invalid("address", "is 0");
        }
        PlatformState platform = Registry.platform(
                query(Kind.DEVICE, address, CL_DEVICE_PLATFORM).number());
        if (platform.devices().stream().anyMatch(whole -> whole.address == address)) {
            return Registry.device(platform, address);
        }
        call.pin(device(query(Kind.DEVICE, address, CL_DEVICE_PARENT_DEVICE).number()), "the parent device");
        return wrap(call, Kind.DEVICE, address, borrow);
    }

    private static int contextQuery(Kind kind) {
        return switch (kind) {
            case QUEUE -> CL_QUEUE_CONTEXT;
            case MEM -> CL_MEM_CONTEXT;
            case SAMPLER -> CL_SAMPLER_CONTEXT;
            case PROGRAM -> CL_PROGRAM_CONTEXT;
            case KERNEL -> CL_KERNEL_CONTEXT;
            case EVENT -> CL_EVENT_CONTEXT;
            case SEMAPHORE -> CL_SEMAPHORE_CONTEXT_KHR;
            case COMMAND_BUFFER -> CL_COMMAND_BUFFER_CONTEXT_KHR;
            case ACCELERATOR -> CL_ACCELERATOR_CONTEXT_INTEL;
            default -> throw new IllegalArgumentException("a " + kind.noun() + " cannot be wrapped");
        };
    }
}
