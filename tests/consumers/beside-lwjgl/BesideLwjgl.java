import consumer.Main;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opencl.CL10;
import org.lwjgl.system.Configuration;

/** Calls OpenCL through LWJGL 3 before and after Ferrocl does. */
public final class BesideLwjgl {
    private BesideLwjgl() {}

    public static void main(String[] args) {
        // LWJGL looks for libOpenCL.so, which only the development package has.
        Configuration.OPENCL_LIBRARY_NAME.set("libOpenCL.so.1");
        requirePlatform();
        Main.main(args);
        requirePlatform();
    }

    private static void requirePlatform() {
        IntBuffer count = BufferUtils.createIntBuffer(1);
        if (CL10.clGetPlatformIDs(null, count) != CL10.CL_SUCCESS || count.get(0) == 0) {
            throw new IllegalStateException("LWJGL 3 finds no platform");
        }
    }
}
