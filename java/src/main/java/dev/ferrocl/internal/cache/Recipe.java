package dev.ferrocl.internal.cache;

import static dev.ferrocl.internal.Constants.CL_DEVICE_EXTENSIONS;
import static dev.ferrocl.internal.Constants.CL_DEVICE_NAME;
import static dev.ferrocl.internal.Constants.CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT;
import static dev.ferrocl.internal.Constants.CL_DEVICE_VENDOR;
import static dev.ferrocl.internal.Constants.CL_DEVICE_VERSION;
import static dev.ferrocl.internal.Constants.CL_DRIVER_VERSION;
import static dev.ferrocl.internal.Constants.CL_PLATFORM_NAME;
import static dev.ferrocl.internal.Constants.CL_PLATFORM_VERSION;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrocl.internal.DeviceState;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.NativeLibrary;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that decides a program's binary. An entry holds its whole key, so no hash is trusted. */
final class Recipe {
    private static final String FORMAT = "ferrocl program 1 " + NativeLibrary.VERSION;
    private static final int[] DEVICE_TEXTS = {
        CL_DEVICE_NAME, CL_DEVICE_VENDOR, CL_DEVICE_VERSION, CL_DRIVER_VERSION, CL_DEVICE_EXTENSIONS
    };

    /** How the names of the variables start that drivers, their compilers and layers read. */
    private static final String[] DRIVER_PREFIXES = {
        "POCL_",
        "CL_",
        "OCL_",
        "OPENCL_",
        "VOLCANO_",
        "IGC_",
        "NEO",
        "CLI_",
        "AMD_",
        "GPU_",
        "HSA_",
        "CUDA_",
        "__NV",
        "RUSTICL_",
        "CLOVER_",
        "CLVK_"
    };

    static final Map<String, String> ENVIRONMENT = driverVariables(System.getenv());

    final String text;
    final String options;
    final byte[] key;

    private Recipe(String text, String options, byte[] key) {
        this.text = text;
        this.options = options;
        this.key = key;
    }

    /** Null if the build may depend on something else as well. */
    static @Nullable Recipe of(DeviceState device, String text, String options, Map<String, String> environment) {
        StringBuilder key = new StringBuilder(FORMAT).append('\0');
        StringBuilder allOptions = new StringBuilder(options);
        key.append(Info.of(device.platform(), CL_PLATFORM_NAME).text()).append('\0');
        key.append(Info.of(device.platform(), CL_PLATFORM_VERSION).text()).append('\0');
        for (int query : DEVICE_TEXTS) {
            key.append(Info.of(device, query).text()).append('\0');
        }
        // Virtual machines give one name to processors with different instruction sets.
        key.append(Info.of(device, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT).number());
        for (Map.Entry<String, String> variable : driverVariables(environment).entrySet()) {
            key.append('\0').append(variable.getKey()).append('=').append(variable.getValue());
            String name = variable.getKey().toUpperCase(Locale.ROOT);
            if (name.contains("OPTIONS") || name.contains("FLAGS")) {
                allOptions.append(' ').append(variable.getValue());
            }
        }
        if (options.indexOf('\0') >= 0
                || text.indexOf('\0') >= 0
                || HiddenInputs.mayAffect(text, allOptions.toString())) {
            return null;
        }
        key.append('\0').append(options).append('\0').append(text);
        return new Recipe(text, options, key.toString().getBytes(UTF_8));
    }

    /** The recipe for the text and options of a key, on a device of this process. */
    static @Nullable Recipe ofKey(DeviceState device, byte[] key) {
        String[] parts = new String(key, UTF_8).split("\0", -1);
        return parts.length < 2 ? null : of(device, parts[parts.length - 1], parts[parts.length - 2], ENVIRONMENT);
    }

    private static Map<String, String> driverVariables(Map<String, String> environment) {
        Map<String, String> found = new TreeMap<>();
        for (String name : environment.keySet()) {
            if (HiddenInputs.startsWithAny(name, 0, DRIVER_PREFIXES)) {
                found.put(name, environment.get(name));
            }
        }
        return found;
    }
}
