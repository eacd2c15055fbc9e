/**
 * The object API. Start at {@link dev.ferrocl.Context}.
 *
 * <p>A bad argument throws {@link IllegalArgumentException}, a closed object {@link IllegalStateException}, a feature
 * that the device lacks {@link UnsupportedOperationException}, and an error of the driver's {@link
 * dev.ferrocl.opencl.OpenCLException}. Every object gives its handle, for whatever only {@code dev.ferrocl.opencl} has.
 */
@org.jspecify.annotations.NullMarked
package dev.ferrocl;
