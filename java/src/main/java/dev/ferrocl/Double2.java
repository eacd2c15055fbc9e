package dev.ferrocl;

/**
 * OpenCL's {@code double2}.
 *
 * @param x the first component
 * @param y the second component
 */
@VectorType
public record Double2(double x, double y) {}
