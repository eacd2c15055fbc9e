package dev.ferrocl;

/**
 * OpenCL's {@code float2}.
 *
 * @param x the first component
 * @param y the second component
 */
@VectorType
public record Float2(float x, float y) {}
