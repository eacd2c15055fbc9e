package dev.ferrocl.opencl;

/**
 * Selects from a list.
 *
 * @param <T> the type of the elements
 */
@FunctionalInterface
public interface Filter<T> {
    /** Whether the object is to be kept. */
    boolean accept(T object);
}
