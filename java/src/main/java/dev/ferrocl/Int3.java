package dev.ferrocl;

/**
 * OpenCL's {@code int3} and {@code uint3}, which takes the room of four.
 *
 * @param x the first component
 * @param y the second component
 * @param z the third component
 */
@VectorType
public record Int3(int x, int y, int z) {}
