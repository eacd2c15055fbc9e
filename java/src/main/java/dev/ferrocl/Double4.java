package dev.ferrocl;

/**
 * OpenCL's {@code double4}.
 *
 * @param x the first component
 * @param y the second component
 * @param z the third component
 * @param w the fourth component
 */
@VectorType
public record Double4(double x, double y, double z, double w) {}
