/** Transfers and mappings of any size through {@code MemorySegment}. Start at {@link dev.ferrocl.segments.Segments}. */
@NullMarked
package dev.ferrocl.segments;

import org.jspecify.annotations.NullMarked;
