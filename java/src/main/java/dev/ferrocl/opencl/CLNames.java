package dev.ferrocl.opencl;

import dev.ferrocl.internal.Catalog;
import dev.ferrocl.internal.Query;
import org.jspecify.annotations.Nullable;

/** The names of error codes, and the names and result types of info queries. */
public final class CLNames {
    private CLNames() {}

    /** Such as {@code "CL_INVALID_VALUE"} for -30, or null for an unknown code. */
    public static @Nullable String errorName(int errcode) {
        return Catalog.errorName(errcode);
    }

    /** Such as {@code "CL_DEVICE_NAME"} for 0x102B, or null for an unknown query. */
    public static @Nullable String queryName(int param_name) {
        Query query = Catalog.query(param_name);
        return query == null ? null : query.name();
    }

    /** The C type of a query's result, such as {@code "size_t[]"}, or null for an unknown query. */
    public static @Nullable String queryType(int param_name) {
        Query query = Catalog.query(param_name);
        return query == null ? null : query.type();
    }
}
