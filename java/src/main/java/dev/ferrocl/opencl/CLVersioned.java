package dev.ferrocl.opencl;

import dev.ferrocl.internal.Advertised;
import dev.ferrocl.internal.Advertiser;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Version;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The version and extensions that a platform or a device advertises. */
public abstract class CLVersioned {
    /** The 3 of OpenCL 3.0. */
    public final int majorVersion;

    /** The 0 of OpenCL 3.0. */
    public final int minorVersion;

    private final Set<String> extensions;

    CLVersioned(Advertised advertised) {
        majorVersion = Version.major(advertised.version());
        minorVersion = Version.minor(advertised.version());
        extensions = advertised.extensions();
    }

    static Advertised advertised(@Nullable CLObject owner, String parameter) {
        try (Call call = new Call("CLCapabilities")) {
            return ((Advertiser) call.pin(Unwrap.state(owner), parameter)).advertised();
        }
    }

    /** The 3 of OpenCL 3.0. */
    public int getMajorVersion() {
        return majorVersion;
    }

    /** The 0 of OpenCL 3.0. */
    public int getMinorVersion() {
        return minorVersion;
    }

    /** The names of its extensions, those without a flag included. */
    public Set<String> getExtensions() {
        return extensions;
    }

    @Override
    public String toString() {
        return "OpenCL " + majorVersion + "." + minorVersion + " with "
                + extensions.stream().sorted().toList();
    }
}
