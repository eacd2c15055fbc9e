package dev.ferrocl;

/** The argument for a {@code local} pointer: memory that each work-group gets for itself. */
public final class Local {
    final ElementType<?> type;
    private final long length;

    private Local(ElementType<?> type, long length) {
        this.type = type;
        this.length = length;
    }

    /** Room for so many elements: {@code Local.of(ElementType.FLOAT, 256)}. */
    public static Local of(ElementType<?> type, int length) {
        return new Local(Checks.required("Local.of", "type", type), Checks.atLeast("Local.of", "length", length, 1));
    }

    /** Its size. */
    public long sizeBytes() {
        return length * type.sizeBytes();
    }

    @Override
    public String toString() {
        return "Local " + type + "[" + length + "]";
    }
}
