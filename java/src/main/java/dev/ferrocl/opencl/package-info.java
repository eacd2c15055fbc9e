/**
 * OpenCL in the shape that Khronos gave it, with LWJGL 2's signatures. Start at {@link dev.ferrocl.opencl.CLPlatform}.
 *
 * <p>The driver's errors are return codes. Misuse throws: {@link IllegalArgumentException} for a bad argument,
 * {@link IllegalStateException} for a released object, and {@link UnsupportedOperationException} for a function that
 * the platform does not advertise. Buffers count from position to limit, and neither is moved.
 */
@NullMarked
package dev.ferrocl.opencl;

import org.jspecify.annotations.NullMarked;
