package dev.ferrocl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record of 2, 3, 4, 8 or 16 equal primitives as an OpenCL vector, which is aligned to its whole size: {@code
 * @VectorType record Uchar4(byte r, byte g, byte b, byte a) {}}. A vector of three takes the room of four.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface VectorType {}
