package dev.ferrocl;

/**
 * OpenCL's {@code float4}.
 *
 * @param x the first component
 * @param y the second component
 * @param z the third component
 * @param w the fourth component
 */
@VectorType
public record Float4(float x, float y, float z, float w) {}
