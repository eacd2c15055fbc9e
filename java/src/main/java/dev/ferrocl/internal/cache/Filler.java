package dev.ferrocl.internal.cache;

import static dev.ferrocl.internal.Constants.CL_DEVICE_TYPE_ALL;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.ferrocl.internal.DeviceState;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.CLProgramHandler;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.opencl.PointerBuffer;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The process that builds and exports what another one asked for through {@link Requests}. */
public final class Filler {
    private static final int MOST_MINUTES = 5;

    private Filler() {}

    /** Takes the folder, the suffix of the requests and the store's limit in bytes. */
    public static void main(String[] arguments) throws IOException {
        CompletableFuture.delayedExecutor(MOST_MINUTES, TimeUnit.MINUTES, Runnable::run)
                .execute(() -> Runtime.getRuntime().halt(1));
        Store store = new Store(new File(arguments[0]), Long.parseLong(arguments[2]));
        try (FileChannel lock = FileChannel.open(new File(store.folder, Store.LOCK).toPath(), CREATE, WRITE)) {
            // Fillers must not pile up. What this one drops is asked for again by the next run.
            if (lock.tryLock() == null) {
                return;
            }
            File[] requests = store.folder.listFiles((folder, name) -> name.endsWith(arguments[1]));
            for (File request : Objects.requireNonNullElse(requests, new File[0])) {
                byte[] key = store.read(request);
                if (key != null && store.find(key) == null) {
                    File attempt = store.file(key, Requests.ATTEMPT);
                    if (store.write(attempt, new byte[0]) && fill(store, key)) {
                        attempt.delete();
                    }
                }
            }
        }
    }

    /** Only a device that gives the very same key here will do. */
    private static boolean fill(Store store, byte[] key) {
        for (CLPlatform platform : CLPlatform.getPlatforms()) {
            try {
                List<CLDevice> devices = platform.getDevices(CL_DEVICE_TYPE_ALL);
                for (CLDevice device : Objects.requireNonNullElse(devices, List.<CLDevice>of())) {
                    Recipe recipe = Recipe.ofKey((DeviceState) Compiled.stateOf(Kind.DEVICE, device), key);
                    if (recipe != null && Arrays.equals(recipe.key, key)) {
                        return fill(store, recipe, device);
                    }
                }
            } catch (OpenCLException failure) {
                // Another platform may be the one.
            }
        }
        return false;
    }

    private static boolean fill(Store store, Recipe recipe, CLDevice device) {
        CLContext context = CLContext.create(device.getPlatform(), List.of(device), null);
        try {
            CLProgram program = CL10.clCreateProgramWithSource(context, recipe.text, null);
            Errors.check(
                    "clBuildProgram",
                    CL10.clBuildProgram(program, (PointerBuffer) null, recipe.options, (CLProgramHandler) null));
            Compiled compiled = Compiled.export(program, device);
            return compiled != null
                    && compiled.load(context, device, recipe) != null
                    && store.write(store.file(recipe.key, Store.ENTRY), compiled.encode(recipe.key));
        } finally {
            CL10.clReleaseContext(context);
        }
    }
}
