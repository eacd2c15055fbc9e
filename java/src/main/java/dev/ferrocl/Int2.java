package dev.ferrocl;

/**
 * OpenCL's {@code int2} and {@code uint2}.
 *
 * @param x the first component
 * @param y the second component
 */
@VectorType
public record Int2(int x, int y) {}
