package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_MAP_READ;
import static dev.ferrocl.internal.Constants.CL_MAP_WRITE;
import static dev.ferrocl.internal.Constants.CL_MEM_READ_ONLY;
import static dev.ferrocl.internal.Constants.CL_MEM_READ_WRITE;
import static dev.ferrocl.internal.Constants.CL_MEM_WRITE_ONLY;

/** What kernels or the host do with memory. */
public enum Access {
    /** They only read it. */
    READ(CL_MEM_READ_ONLY, CL_MAP_READ),
    /** They only write it. */
    WRITE(CL_MEM_WRITE_ONLY, CL_MAP_WRITE),
    /** They read and write it. */
    READ_WRITE(CL_MEM_READ_WRITE, CL_MAP_READ | CL_MAP_WRITE);

    final long flags;
    final long mapFlags;

    Access(long flags, long mapFlags) {
        this.flags = flags;
        this.mapFlags = mapFlags;
    }
}
