package dev.ferrocl;

import dev.ferrocl.internal.KernelParameter;
import dev.ferrocl.internal.KernelParameter.Takes;
import dev.ferrocl.internal.KernelState;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Launcher;
import dev.ferrocl.internal.QueueState;
import dev.ferrocl.internal.Registry;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLObject;
import dev.ferrocl.opencl.CLSampler;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Checks a kernel's arguments and hands those that changed to its launcher. An argument is a {@linkplain Scalar#tag
 * tag} and {@linkplain Scalar#bits bits}. One whose tag is that of the last launch has already been checked.
 */
final class Arguments {
    /** No OpenCL status. */
    static final int NOT_REPEATED = Integer.MAX_VALUE;

    private static final String CALL = Launcher.CALL;
    private static final Object UNKNOWN = new Object();
    private static final AtomicInteger DISTRUST = new AtomicInteger();

    /** What the driver has for one parameter. */
    static final class Slot {
        private @Nullable Object tag = UNKNOWN;
        private long bits;
        /** The argument's size if it is a number, else 0. */
        private int numberBytes;
    }

    final int count;
    final Launcher launcher;

    // All that follows is used under the kernel's lock.
    private final String kernelName;
    private final DeviceType[] types;
    private final String[] names;
    private final Slot[] slots;

    // The first slots again, which spares a launch without an array its bounds checks.
    final Slot s0;
    final Slot s1;
    final Slot s2;
    final Slot s3;
    final Slot s4;
    final Slot s5;
    final Slot s6;
    final Slot s7;

    /** The record that was last found to match each parameter's struct. */
    private final @Nullable Layout[] matched;

    /** The bound launch whose arguments the driver has, but for those that it has changed since. */
    private @Nullable Launch staged;

    /** The queue of the last launch, if that put every argument. */
    private @Nullable Launches checkedOn;

    private @Nullable Range range;
    private int distrustSeen;

    Arguments(KernelState kernel, Declarations declarations) {
        List<KernelParameter> parameters = kernel.parameters();
        kernelName = kernel.name();
        count = parameters.size();
        launcher = new Launcher(kernel);
        types = new DeviceType[count];
        names = new String[count];
        for (int i = 0; i < count; i++) {
            types[i] = declarations.of(parameters.get(i).typeName());
            names[i] = parameters.get(i).describe(i) + " of kernel " + kernelName;
        }
        slots = new Slot[Math.max(count, 8)];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = new Slot();
        }
        s0 = slots[0];
        s1 = slots[1];
        s2 = slots[2];
        s3 = slots[3];
        s4 = slots[4];
        s5 = slots[5];
        s6 = slots[6];
        s7 = slots[7];
        matched = new Layout[count];
    }

    /** Makes every kernel check its arguments anew. It is for an object that closes while its handle stays open. */
    static void distrustAll() {
        DISTRUST.incrementAndGet();
    }

    void checkCount(String call, int given) {
        if (given != count) {
            throw wrongCount(call, given);
        }
    }

    private IllegalArgumentException wrongCount(String call, int given) {
        String list = Arrays.stream(names)
                .map(name -> name.replaceFirst("argument \\d+ (?:\\((.*)\\) )?of kernel .*", "$1"))
                .filter(declaration -> !declaration.isEmpty())
                .collect(Collectors.joining(", "));
        return Checks.invalid(
                call,
                "kernel " + kernelName + (list.isEmpty() ? "" : "(" + list + ")"),
                "takes " + count + (count == 1 ? " argument" : " arguments") + ", but got " + given);
    }

    /** Stands in for {@link #start} and the checks before it, if the last launch's still hold. Returns whether they do. */
    boolean resume(Launches queue, Range next) {
        if (queue != checkedOn || !launcher.holds(launcher.stamp()) || next.isEmpty) {
            return false;
        }
        setRange(next);
        return true;
    }

    /** The first step under the lock of a launch that puts every argument. */
    void start(Launches queue, Range next) {
        refresh(launcher.beginLocked(), next);
        staged = null;
        checkedOn = queue;
    }

    /** Puts what is needed of a bound launch. {@code current} is what the launcher said on taking the lock. */
    void stage(boolean current, Range next, Launch launch) {
        refresh(current, next);
        checkedOn = null;
        if (staged != launch) {
            stageAll(launch);
            return;
        }
        for (long left = launch.changed; left != 0; left &= left - 1) {
            int index = Long.numberOfTrailingZeros(left);
            put(slots[index], index, launch.tags[index], launch.bits[index]);
        }
        launch.changed = 0;
    }

    /** Lets a bound launch that has just been enqueued be {@linkplain #repeat repeated}. */
    void allowRepeat(Launch launch, Launches queue) {
        launch.stamp = launcher.stamp();
        launch.checkedOn = staged == launch ? queue : null;
    }

    /** The usual launch of a loop: the last one again, with one number changed. Else {@link #NOT_REPEATED}. */
    int repeat(Launch launch, QueueState queue) {
        Launcher own = launcher;
        own.lock();
        try {
            long changed = launch.changed;
            if (Long.bitCount(changed) != 1 || !own.holds(launch.stamp)) {
                return NOT_REPEATED;
            }
            int index = Long.numberOfTrailingZeros(changed);
            Slot slot = slots[index];
            launch.changed = 0;
            slot.bits = launch.latestBits;
            return own.repeat(queue, index, slot.bits, slot.numberBytes);
        } finally {
            own.unlock();
        }
    }

    private void stageAll(Launch launch) {
        staged = null;
        boolean remembered = count <= Long.SIZE;
        for (int i = 0; i < count; i++) {
            put(slots[i], i, launch.tags[i], launch.bits[i]);
            remembered &= !UNKNOWN.equals(slots[i].tag);
        }
        launch.changed = 0;
        staged = remembered ? launch : null;
    }

    private void refresh(boolean current, Range next) {
        int distrust = DISTRUST.get();
        if (!current || distrust != distrustSeen) {
            distrustSeen = distrust;
            staged = null;
            for (Slot slot : slots) {
                slot.tag = UNKNOWN;
            }
        }
        setRange(next);
    }

    @SuppressWarnings("ReferenceEquality") // comparing sizes would cost as much as writing them
    private void setRange(Range next) {
        if (next != range) {
            launcher.setRange(next.dimensions(), next.sizes);
            range = next;
        }
    }

    @SuppressWarnings("ReferenceEquality") // equal objects may be different ones in the driver
    void put(Slot slot, int index, @Nullable Object tag, long value) {
        if (tag != slot.tag) {
            change(slot, index, tag, value);
        } else if (value != slot.bits && slot.numberBytes != 0) {
            launcher.changeBits(index, value, slot.numberBytes);
            slot.bits = value;
        }
    }

    private void change(Slot slot, int index, @Nullable Object tag, long value) {
        Takes takes = takes(index);
        Object remembered = tag;
        Scalar scalar = tag instanceof Character ? Scalar.CHAR : tag instanceof Class ? Scalar.ofTag(tag) : null;
        if (scalar != null) {
            checkValue(index, takes, types[index].takesValue(scalar, 1, scalar.sizeBytes()), scalar);
            launcher.setBits(index, tag instanceof Character it ? it : value, scalar.sizeBytes());
        } else if (tag instanceof DeviceBuffer<?> buffer) {
            check(index, takesObject(takes, Takes.BUFFER) && types[index].takesElements(buffer.type().layout), tag);
            checkElements(index, buffer.type().layout, buffer.length());
            setObject(index, buffer);
        } else if (tag instanceof SharedBuffer<?> shared) {
            check(index, takesObject(takes, Takes.BUFFER) && types[index].takesElements(shared.type().layout), tag);
            checkElements(index, shared.type().layout, shared.length());
            launcher.setPointer(index, shared.state, names[index]);
        } else if (tag instanceof Image image) {
            check(
                    index,
                    takesObject(takes, Takes.IMAGE)
                            && image.fits(launcher.parameter(index).typeName()),
                    tag);
            setObject(index, image);
        } else if (tag instanceof Sampler sampler) {
            check(index, takesObject(takes, Takes.SAMPLER), tag);
            setObject(index, sampler);
        } else if (tag instanceof Local local) {
            boolean isLocal = takes == Takes.LOCAL || takes == Takes.ANYTHING;
            check(index, isLocal && types[index].takesElements(local.type.layout), tag);
            checkElements(index, local.type.layout, local.sizeBytes() / local.type.sizeBytes());
            launcher.setLocal(index, local.sizeBytes());
        } else if (tag instanceof CLObject handle) {
            launcher.setObject(index, stateOf(index, handle), names[index]);
        } else if (tag == null) {
            check(index, takesObject(takes, Takes.BUFFER), null);
            launcher.setObject(index, null, names[index]);
        } else {
            if (!setComposite(index, takes, tag)) {
                remembered = UNKNOWN;
                staged = null;
            }
        }
        slot.numberBytes = scalar == null || tag instanceof Character ? 0 : scalar.sizeBytes();
        slot.tag = remembered;
        slot.bits = value;
    }

    /** Sets a record, or an array as a vector. Returns whether the value cannot change. */
    private boolean setComposite(int index, Takes takes, Object value) {
        if (value instanceof Record) {
            Struct struct = Struct.of(value.getClass());
            checkValue(
                    index, takes, types[index].takesValue(struct.scalar(), struct.lanes(), struct.sizeBytes()), value);
            checkMembers(index, struct);
            launcher.setBytes(index, struct.sizeBytes(), bytes -> struct.put(bytes, 0, value));
            return struct.scalar() != null;
        }
        Scalar lane = Scalar.of(value.getClass().getComponentType());
        if (lane == null || !Struct.isVectorLength(Array.getLength(value))) {
            throw mismatch(index, value);
        }
        int lanes = Array.getLength(value);
        int sizeBytes = Struct.vectorBytes(lane, lanes);
        checkValue(index, takes, types[index].takesValue(lane, lanes, sizeBytes), value);
        launcher.setBytes(index, sizeBytes, bytes -> Struct.putAll(lane, bytes, 0, value, 0, lanes));
        return false;
    }

    private void checkElements(int index, Layout element, long length) {
        if (element.scalar() == null) {
            checkMembers(index, element);
        } else if (types[index].lanes() == 3 && element.lanes() == 1 && length % 4 != 0) {
            // Packed triples, which the kernel would run past the end of.
            throw Checks.invalid(
                    CALL,
                    names[index],
                    "points to vectors of three, which take the room of four, but got " + length + " " + element
                            + "s; add a fourth after every three");
        }
    }

    @SuppressWarnings("ReferenceEquality") // a record's class has one layout
    private void checkMembers(int index, Layout record) {
        if (matched[index] == record) {
            return;
        }
        DeviceType.Member misfit = types[index].misfit(record, 0);
        if (misfit != null) {
            throw Checks.invalid(
                    CALL,
                    names[index],
                    "has the member " + misfit.name() + " at byte " + misfit.offset() + ", where the record " + record
                            + " has another type; give both the same members in the same order");
        }
        matched[index] = record;
    }

    private void setObject(int index, OpenCLObject<?> object) {
        object.checkOpen(CALL, names[index]);
        launcher.setObject(index, object.state, names[index]);
    }

    private Resource stateOf(int index, CLObject handle) {
        Kind kind = handle instanceof CLSampler ? Kind.SAMPLER : handle instanceof CLMem ? Kind.MEM : Kind.QUEUE;
        Resource found = handle.isValid() ? Registry.find(kind, handle.getPointer(), null) : null;
        if (found == null) {
            check(index, !handle.isValid(), handle);
            throw new IllegalStateException(CALL + ": " + names[index] + " has been released");
        }
        return found;
    }

    /** PoCL does not tell a typedef of a value from one of a handle, but the program's text may. */
    private Takes takes(int index) {
        Takes takes = launcher.parameter(index).takes();
        return takes == Takes.ANYTHING && !types[index].equals(DeviceType.UNKNOWN) ? Takes.VALUE : takes;
    }

    private static boolean takesObject(Takes takes, Takes given) {
        return takes == given || takes == Takes.OBJECT || takes == Takes.ANYTHING;
    }

    private void checkValue(int index, Takes takes, boolean hasType, Object given) {
        check(index, (takes == Takes.VALUE || takes == Takes.ANYTHING) && hasType, given);
    }

    private void check(int index, boolean fits, @Nullable Object given) {
        if (!fits) {
            throw mismatch(index, given);
        }
    }

    private IllegalArgumentException mismatch(int index, @Nullable Object given) {
        Takes takes = takes(index);
        String wanted = switch (takes) {
            case VALUE -> types[index].describe("a value", "a value of type ");
            case BUFFER -> types[index].describe("a DeviceBuffer", "a DeviceBuffer of ");
            case LOCAL -> types[index].describe("Local memory", "Local memory of ");
            default -> takes.description();
        };
        return Checks.invalid(CALL, names[index], "takes " + wanted + ", but got " + describe(given));
    }

    private static String describe(@Nullable Object given) {
        if (given instanceof DeviceBuffer<?> buffer && buffer.type().layout.scalar() == null) {
            return buffer + " of " + buffer.type().sizeBytes() + " bytes each";
        }
        if (given == null
                || given instanceof OpenCLObject
                || given instanceof Local
                || given instanceof SharedBuffer
                || given instanceof HostBuffer) {
            return String.valueOf(given);
        }
        if (given instanceof Record) {
            return "the record " + given.getClass().getSimpleName() + " of "
                    + Struct.of(given.getClass()).sizeBytes() + " bytes";
        }
        if (given.getClass().isArray()) {
            return "a Java " + given.getClass().getComponentType().getSimpleName() + "[" + Array.getLength(given) + "]";
        }
        Class<?> type = given instanceof Class<?> number ? number : given.getClass();
        return "a Java " + (given instanceof Scalar ? given : type.getSimpleName());
    }
}
