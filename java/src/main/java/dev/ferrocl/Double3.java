package dev.ferrocl;

/**
 * OpenCL's {@code double3}, which takes the room of four.
 *
 * @param x the first component
 * @param y the second component
 * @param z the third component
 */
@VectorType
public record Double3(double x, double y, double z) {}
