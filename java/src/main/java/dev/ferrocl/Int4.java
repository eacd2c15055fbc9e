package dev.ferrocl;

/**
 * OpenCL's {@code int4} and {@code uint4}.
 *
 * @param x the first component
 * @param y the second component
 * @param z the third component
 * @param w the fourth component
 */
@VectorType
public record Int4(int x, int y, int z, int w) {}
