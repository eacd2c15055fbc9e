package dev.ferrocl;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A record laid out as OpenCL C lays out a struct or a vector. */
final class Struct implements Layout {
    private static final String CALL = "ElementType.of";
    private static final int LARGEST_BYTES = 1 << 26;
    private static final Set<Integer> VECTOR_LANES = Set.of(2, 3, 4, 8, 16);
    private static final ClassValue<Struct> KNOWN = new ClassValue<>() {
        @Override
        protected Struct computeValue(Class<?> type) {
            return new Struct(type, List.of());
        }
    };

    /** {@code length} is that of an array, or 0. */
    private record Member(Method accessor, Layout layout, int offset, int length) {}

    private final Class<?> type;
    private final Constructor<?> constructor;
    private final List<Member> members = new ArrayList<>();
    private final int sizeBytes;
    private final int alignmentBytes;
    private final @Nullable Scalar lane;

    static Struct of(Class<?> type) {
        return KNOWN.get(type);
    }

    static boolean isVectorLength(int lanes) {
        return VECTOR_LANES.contains(lanes);
    }

    static int vectorBytes(Scalar lane, int lanes) {
        return lane.sizeBytes() * (lanes == 3 ? 4 : lanes);
    }

    private Struct(Class<?> type, List<Class<?>> enclosing) {
        this.type = type;
        RecordComponent[] components = type.getRecordComponents();
        if (components == null || components.length == 0 || enclosing.contains(type)) {
            throw Checks.invalid(CALL, type.getName(), "must be a record with components, none of which contains it");
        }
        List<Class<?>> path = new ArrayList<>(enclosing);
        path.add(type);
        long end = 0;
        int alignment = 1;
        for (RecordComponent component : components) {
            Member member = member(component, end, path);
            members.add(member);
            alignment = Math.max(alignment, member.layout.alignmentBytes());
            end = member.offset + (long) member.layout.sizeBytes() * Math.max(1, member.length);
            if (end > LARGEST_BYTES) {
                throw Checks.invalid(CALL, type.getName(), "is larger than " + LARGEST_BYTES + " bytes");
            }
        }
        lane = type.isAnnotationPresent(VectorType.class) ? laneOf(type, members) : null;
        alignmentBytes = lane == null ? alignment : vectorBytes(lane, members.size());
        sizeBytes = roundUp(end, alignmentBytes);
        constructor = open(type, components, members);
    }

    private static Member member(RecordComponent component, long start, List<Class<?>> path) {
        String name = component.getDeclaringRecord().getSimpleName() + "." + component.getName();
        Class<?> declared = component.getType();
        Length length = component.getAnnotation(Length.class);
        if (declared.isArray() != (length != null) || (length != null && length.value() < 1)) {
            throw Checks.invalid(CALL, name, "needs a positive @Length if it is an array, and none otherwise");
        }
        Class<?> element = declared.isArray() ? declared.getComponentType() : declared;
        Layout layout = element.isRecord() ? new Struct(element, path) : Scalar.of(element);
        if (layout == null) {
            throw Checks.invalid(CALL, name, "is a " + declared.getSimpleName() + ", which has no layout on a device");
        }
        int offset = roundUp(start, layout.alignmentBytes());
        return new Member(component.getAccessor(), layout, offset, length == null ? 0 : length.value());
    }

    private static Scalar laneOf(Class<?> type, List<Member> members) {
        if (members.get(0).layout instanceof Scalar first
                && isVectorLength(members.size())
                && members.stream().allMatch(it -> it.layout == first && it.length == 0)) {
            return first;
        }
        throw Checks.invalid(CALL, type.getName(), "must have 2, 3, 4, 8 or 16 components of one primitive type");
    }

    private static Constructor<?> open(Class<?> type, RecordComponent[] components, List<Member> members) {
        try {
            Constructor<?> canonical = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            canonical.setAccessible(true);
            members.forEach(member -> member.accessor.setAccessible(true));
            return canonical;
        } catch (NoSuchMethodException | InaccessibleObjectException e) {
            throw new IllegalArgumentException(
                    CALL + ": " + type.getName() + " is out of reach; add \"opens " + type.getPackageName()
                            + " to dev.ferrocl;\" to its module",
                    e);
        }
    }

    private static int roundUp(long value, int multiple) {
        return (int) ((value + multiple - 1) / multiple * multiple);
    }

    @Override
    public int sizeBytes() {
        return sizeBytes;
    }

    @Override
    public int alignmentBytes() {
        return alignmentBytes;
    }

    @Override
    public @Nullable Scalar scalar() {
        return lane;
    }

    @Override
    public int lanes() {
        return lane == null ? 1 : members.size();
    }

    @Override
    public boolean fitsAt(long offset, String deviceScalar) {
        for (Member member : members) {
            long within = offset - member.offset;
            int stepBytes = member.layout.sizeBytes();
            if (within >= 0 && within < (long) stepBytes * Math.max(1, member.length)) {
                return member.layout.fitsAt(within % stepBytes, deviceScalar);
            }
        }
        return true;
    }

    @Override
    public void put(ByteBuffer target, int at, Object record) {
        for (Member member : members) {
            Object value;
            try {
                value = member.accessor.invoke(record);
            } catch (ReflectiveOperationException e) {
                throw unwrap(e);
            }
            if (value == null || (member.length != 0 && Array.getLength(value) != member.length)) {
                throw new IllegalArgumentException(this + "." + member.accessor.getName()
                        + (value == null
                                ? " is null"
                                : " must have " + member.length + " elements, but has " + Array.getLength(value)));
            }
            if (member.length == 0) {
                member.layout.put(target, at + member.offset, value);
            } else {
                putAll(member.layout, target, at + member.offset, value, 0, member.length);
            }
        }
    }

    @Override
    public Object get(ByteBuffer source, int at) {
        Object[] values = new Object[members.size()];
        for (int i = 0; i < values.length; i++) {
            Member member = members.get(i);
            if (member.length == 0) {
                values[i] = member.layout.get(source, at + member.offset);
            } else {
                values[i] = Array.newInstance(member.accessor.getReturnType().getComponentType(), member.length);
                getAll(member.layout, source, at + member.offset, values[i], 0, member.length);
            }
        }
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw unwrap(e);
        }
    }

    static void putAll(Layout layout, ByteBuffer target, int at, Object array, int from, int count) {
        for (int i = 0; i < count; i++) {
            Object element = Array.get(array, from + i);
            if (element == null) {
                throw new IllegalArgumentException("element " + (from + i) + " of a " + layout + "[] is null");
            }
            layout.put(target, at + i * layout.sizeBytes(), element);
        }
    }

    static void getAll(Layout layout, ByteBuffer source, int at, Object array, int from, int count) {
        for (int i = 0; i < count; i++) {
            Array.set(array, from + i, layout.get(source, at + i * layout.sizeBytes()));
        }
    }

    private static RuntimeException unwrap(ReflectiveOperationException failure) {
        if (failure instanceof InvocationTargetException && failure.getCause() instanceof Error error) {
            throw error;
        }
        return failure.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(failure);
    }

    @Override
    public String toString() {
        return type.getSimpleName();
    }
}
