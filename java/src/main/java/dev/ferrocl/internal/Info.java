package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_EVENT_COMMAND_EXECUTION_STATUS;
import static dev.ferrocl.internal.Constants.CL_INVALID_VALUE;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_HOST_MEMORY;
import static dev.ferrocl.internal.Constants.CL_QUEUED;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One info query of an object that the caller keeps alive, read as a number, text or bytes. Failure throws. */
public final class Info {
    private static final int FIRST_GUESS_BYTES = 256;

    /** Searching the catalog takes as long as a query. Racing threads at worst search it again. */
    private static final int[] KNOWN_UNSIGNED = new int[512];

    /** The last three parameters of every {@code clGet*Info} function. */
    @FunctionalInterface
    public interface Source {
        int get(long sizeBytes, long value, long sizeRet);
    }

    /** The last three parameters of a function that lists handles. */
    @FunctionalInterface
    interface Listing {
        int get(int capacity, long list, long countRet);
    }

    private final String function;
    private final int name;
    private final Source source;

    public Info(String function, int name, Source source) {
        this.function = function;
        this.name = name;
        this.source = source;
    }

    public static Info of(Resource resource, int name) {
        return of(resource.kind.info(), resource, name);
    }

    public static Info of(Entry entry, Resource resource, int name) {
        return of(entry, resource.function(entry), resource.address, name);
    }

    static Info of(Entry entry, long function, long handle, int name) {
        return new Info(
                entry.name(),
                name,
                (size, value, sizeRet) -> Bridge.getInfo(function, handle, name, size, value, sizeRet));
    }

    public static Info of(Entry entry, Resource resource, long device, int name) {
        long function = resource.function(entry);
        return new Info(
                entry.name(),
                name,
                (size, value, sizeRet) ->
                        Bridge.getInfoForDevice(function, resource.address, device, name, size, value, sizeRet));
    }

    /** The usual case of {@link #number}, without allocating. Negative where that method has to decide. */
    public static long quickNumber(Resource resource, int name) {
        if (!isUnsigned(name) || !resource.pin()) {
            return -1;
        }
        try {
            return Bridge.getNumber(resource.function(resource.kind.info()), resource.address, name);
        } finally {
            resource.unpin();
        }
    }

    private static boolean isUnsigned(int name) {
        int slot = name & (KNOWN_UNSIGNED.length - 1);
        if (KNOWN_UNSIGNED[slot] != name && Catalog.shape(name) == Query.Shape.UNSIGNED) {
            KNOWN_UNSIGNED[slot] = name;
            return true;
        }
        return KNOWN_UNSIGNED[slot] == name && name != 0;
    }

    static String nameOf(int name) {
        Query query = Catalog.query(name);
        return query == null ? "0x" + Integer.toHexString(name) : query.name();
    }

    /** The address of the buffer that a program gave for a query's result. */
    public static long target(Call call, int name, @Nullable ByteBuffer target, long sizeBytes, String parameter) {
        Query.Shape shape = Catalog.shape(name);
        if (target != null && shape != null) {
            if (shape == Query.Shape.POINTERS) {
                throw call.invalid(
                        parameter,
                        "cannot take " + nameOf(name) + ", which is written through pointers;"
                                + " use the overload that takes the binaries' buffers");
            }
            if (shape != Query.Shape.TEXT && shape != Query.Shape.BYTES) {
                HostMemory.checkNativeOrder(call, target, parameter);
            }
        }
        return HostMemory.forCall(call, target, sizeBytes, true, parameter);
    }

    private void check(int status) {
        if (status != CL_SUCCESS) {
            Errors.check(function + "(" + nameOf(name) + ")", status);
        }
    }

    private IllegalArgumentException isNot(String wanted) {
        Query query = Catalog.query(name);
        return new IllegalArgumentException(function + ": param_name " + nameOf(name) + " does not give " + wanted
                + (query == null ? "" : ", but " + query.type()));
    }

    private Query.@Nullable Shape shape() {
        return Catalog.shape(name);
    }

    /** A 32-bit or 64-bit result. */
    public long number() {
        Query.Shape shape = shape();
        if (shape == Query.Shape.TEXT || shape == Query.Shape.POINTERS) {
            throw isNot("a number");
        }
        try (Call call = new Call(function)) {
            long value = call.slot();
            int status = source.get(8, value, 0);
            if (status == CL_INVALID_VALUE
                    && shape != Query.Shape.UNSIGNED
                    && shape != Query.Shape.SIGNED
                    && bytes().limit() > 8) {
                throw isNot("one number");
            }
            check(status);
            // The slot was zeroed, and every supported machine is little-endian.
            return shape == Query.Shape.SIGNED ? call.intAt(value) : call.longAt(value);
        }
    }

    /** A 32-bit result, or a wider one that fits. */
    public int intNumber() {
        long value = number();
        if (value != (int) value && bytes().limit() > 4) {
            throw new ArithmeticException(function + ": " + nameOf(name) + " is " + Long.toUnsignedString(value)
                    + ", which does not fit an int; ask for it as a long");
        }
        return (int) value;
    }

    /** A result made of 64-bit values: sizes, handles or properties. */
    public long[] numbers() {
        ByteBuffer bytes = bytes();
        if (shape() == Query.Shape.TEXT || bytes.limit() % 8 != 0) {
            throw isNot("64-bit numbers");
        }
        long[] numbers = new long[bytes.limit() / 8];
        bytes.asLongBuffer().get(numbers);
        return numbers;
    }

    public String text() {
        Query.Shape shape = shape();
        if (shape != null && shape != Query.Shape.TEXT) {
            throw isNot("text");
        }
        return Texts.decode(bytes());
    }

    /** The whole result, in a heap buffer of native order. */
    public ByteBuffer bytes() {
        if (shape() == Query.Shape.POINTERS) {
            throw isNot("a value");
        }
        try (Call call = new Call(function)) {
            long sizeRet = call.slot();
            long sizeBytes = FIRST_GUESS_BYTES;
            long value = call.allocate(sizeBytes, "the result");
            // Asking for the size first would double the cost of the usual, short result.
            if (source.get(sizeBytes, value, sizeRet) != CL_SUCCESS || call.longAt(sizeRet) > sizeBytes) {
                check(source.get(0, 0, sizeRet));
                sizeBytes = call.longAt(sizeRet);
                value = call.allocate(sizeBytes, "the result");
                check(sizeBytes == 0 ? CL_SUCCESS : source.get(sizeBytes, value, sizeRet));
            }
            int length = (int) Math.min(sizeBytes, call.longAt(sizeRet));
            ByteBuffer copy = ByteBuffer.allocate(length).order(ByteOrder.nativeOrder());
            return copy.put(0, call.scratch().slice(value, length), 0, length);
        }
    }

    /** An event's status. If the driver cannot say just now, the event counts as not yet run. */
    static int eventStatus(ContextState context, long event) {
        try (Call call = new Call("clGetEventInfo")) {
            long value = call.slot();
            long function = context.function(Entries.clGetEventInfo);
            int status = Bridge.getInfo(function, event, CL_EVENT_COMMAND_EXECUTION_STATUS, 4, value, 0);
            return status == CL_SUCCESS ? call.intAt(value) : status == CL_OUT_OF_HOST_MEMORY ? CL_QUEUED : status;
        }
    }

    static long[] listing(String function, int emptyStatus, Listing listing) {
        try (Call call = new Call(function)) {
            long countRet = call.slot();
            int status = listing.get(0, 0, countRet);
            int count = call.intAt(countRet);
            if (status == emptyStatus || (status == CL_SUCCESS && count == 0)) {
                return new long[0];
            }
            Errors.check(function, status);
            long list = call.allocate(8L * count, "the result");
            Errors.check(function, listing.get(count, list, 0));
            return LongStream.range(0, count)
                    .map(i -> call.longAt(list + 8 * i))
                    .toArray();
        }
    }
}
