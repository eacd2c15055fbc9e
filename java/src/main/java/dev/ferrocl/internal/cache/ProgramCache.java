package dev.ferrocl.internal.cache;

import static dev.ferrocl.internal.Constants.CL_PLATFORM_VERSION;

import dev.ferrocl.internal.DeviceState;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.OpenCLException;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The place of one build in the cache. Every driver call is made on the caller's thread, or in another process. */
public final class ProgramCache {
    private final Store store;
    private final Recipe recipe;
    private final CLDevice device;
    private final boolean exportsSlowly;

    private ProgramCache(Store store, Recipe recipe, CLDevice device, boolean exportsSlowly) {
        this.store = store;
        this.recipe = recipe;
        this.device = device;
        this.exportsSlowly = exportsSlowly;
    }

    /** Loads the classes that a hit needs. */
    public static void prepare() throws IllegalAccessException {
        for (Class<?> type :
                List.of(Store.class, Recipe.class, HiddenInputs.class, Compiled.class, Compiled.Recalled.class)) {
            MethodHandles.lookup().ensureInitialized(type);
        }
    }

    /** Looks at a text as a build does, to no other end than warming that code up. */
    public static void rehearse(String text) {
        HiddenInputs.mayAffect(text, "");
    }

    /** For a context's only device. Null if the build is not to be cached. */
    public static @Nullable ProgramCache of(CLDevice device, String text, String options) {
        Store store = Store.configured();
        DeviceState state = (DeviceState) Compiled.stateOf(Kind.DEVICE, device);
        if (store == null || state.parent() != null) {
            return null;
        }
        try {
            String platform =
                    Info.of(state.platform(), CL_PLATFORM_VERSION).text().toLowerCase(Locale.ROOT);
            // Oclgrind needs the source to show the line of a fault.
            Recipe recipe = platform.contains("oclgrind") ? null : Recipe.of(state, text, options, Recipe.ENVIRONMENT);
            // PoCL generates the code of every kernel when it is asked for a binary, under a lock that launches need.
            return recipe == null ? null : new ProgramCache(store, recipe, device, platform.contains("pocl"));
        } catch (OpenCLException deviceWillNotSay) {
            return null;
        }
    }

    /** The built program, or null if it must be built from source. */
    public @Nullable CLProgram load(CLContext context) {
        Compiled found = store.find(recipe.key);
        if (found == null) {
            return null;
        }
        CLProgram program = found.load(context, device, recipe);
        if (program == null) {
            store.file(recipe.key, Store.ENTRY).delete();
        }
        return program;
    }

    /** Makes an entry of a program that was just built from source, now or after this process has ended. */
    public void fill(CLProgram program) {
        if (exportsSlowly) {
            Requests.addSoon(store, recipe.key);
            return;
        }
        try {
            Compiled compiled = Compiled.export(program, device);
            if (compiled != null) {
                store.write(store.file(recipe.key, Store.ENTRY), compiled.encode(recipe.key));
            }
        } catch (OpenCLException | ArithmeticException | OutOfMemoryError notExportable) {
            // The program itself is sound.
        }
    }
}
