package dev.ferrocl;

/**
 * OpenCL's {@code float3}, which takes the room of four.
 *
 * @param x the first component
 * @param y the second component
 * @param z the third component
 */
@VectorType
public record Float3(float x, float y, float z) {}
