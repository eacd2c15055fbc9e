package dev.ferrocl.internal;

import org.jspecify.annotations.Nullable;

/**
 * The host's side of a transfer, not yet checked.
 *
 * @param memory a primitive array or a direct buffer
 * @param offsetBytes from the array's start, or from the buffer's position, which is left unchanged
 * @param pitches packed, for a buffer
 */
public record HostPart(@Nullable Object memory, long offsetBytes, Pitches pitches) {}
