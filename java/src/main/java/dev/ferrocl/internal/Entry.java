package dev.ferrocl.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An OpenCL function and what must be advertised before it is called.
 *
 * @param index its place in {@link Support}'s table of addresses
 * @param since the first version with it, as a {@link Version}
 * @param until the last version with it
 * @param extensions any one of these provides it; empty for a core function
 * @param feature the optional feature that it belongs to
 * @param firstRevision the first revision of the extension with this signature, or 0 if all have it
 * @param lastRevision the last such revision
 */
public record Entry(
        int index,
        String name,
        int since,
        int until,
        List<String> extensions,
        @Nullable Feature feature,
        int firstRevision,
        int lastRevision) {}
