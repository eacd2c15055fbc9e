package dev.ferrocl.opencl;

import dev.ferrocl.internal.Callbacks;
import dev.ferrocl.internal.Leaks;
import dev.ferrocl.internal.Registry;

/** Loads OpenCL, and reports on the objects that are open. */
public final class CL {
    private static volatile boolean created;

    private CL() {}

    /** Whether OpenCL can be loaded and has a platform. It never throws. */
    public static boolean isAvailable() {
        try {
            return !Registry.platforms().isEmpty();
        } catch (RuntimeException | LinkageError unusable) {
            return false;
        }
    }

    /** Whether {@link #create} has been called since the last {@link #destroy}. */
    public static boolean isCreated() {
        return created;
    }

    /**
     * Loads OpenCL now, rather than at its first use. It may be called any number of times.
     *
     * @throws OpenCLException if there is no loader or no platform; the message says what to install
     */
    public static void create() {
        CLPlatform.getPlatforms();
        created = true;
    }

    /** Delivers the callbacks that have fired. OpenCL stays loaded, and open objects stay usable. */
    public static void destroy() {
        if (created) {
            created = false;
            Callbacks.drain();
            Registry.forgetAdvertised();
        }
    }

    /** How many contexts, objects in them and sub-devices have not been released. */
    public static int openObjectCount() {
        return Leaks.open().size();
    }

    /** Lists the objects that have not been released, a line each. Empty if there are none. */
    public static String leakReport() {
        return Leaks.report();
    }

    /**
     * Whether new objects record their stack trace for {@link #leakReport}, which is slow. The system property
     * {@code ferrocl.trackOrigins} sets the default.
     */
    public static void trackOrigins(boolean on) {
        Leaks.trackOrigins(on);
    }
}
