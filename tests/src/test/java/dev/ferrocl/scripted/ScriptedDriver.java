package dev.ferrocl.scripted;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Steers the scripted OpenCL driver of {@code tests/scripted-driver}. Mark a test {@link Scripted}
 * to run it on that driver. Its state is global to the JVM, and lasts until {@link #reset}.
 *
 * <p>Memory objects have real storage, and transfers really copy. Kernels are checked but never
 * run: their parameters come from reading {@code kernel void name(...)} with no preprocessor, and a
 * line that starts with {@code #error} fails the build. Every queue runs in order, and a failed
 * command fails those queued behind it. A semaphore wait never blocks. An object shared from a
 * graphics API is a buffer of 4096 bytes, or an RGBA image of 16 by 16 (by 4) pixels.
 *
 * <p>Handles are addresses here, and OpenCL functions and extensions go by their C names.
 */
public final class ScriptedDriver {
    private ScriptedDriver() {}

    /** The driver's platforms. The ICD loader may list them in any order. */
    public enum Platform {
        /** OpenCL 3.1 with every optional feature and extension, and two devices. */
        FULL("Scripted full"),
        /** OpenCL 1.1 with images and native kernels, and no extension but {@code cl_khr_icd}. */
        LEGACY("Scripted legacy"),
        /** OpenCL 3.0 with no optional feature, and no extension but {@code cl_khr_icd}. */
        MINIMAL("Scripted minimal");

        private final String platformName;

        Platform(String platformName) {
            this.platformName = platformName;
        }

        /** Returns its {@code CL_PLATFORM_NAME}. */
        public String platformName() {
            return platformName;
        }
    }

    /** The kinds of object that are counted. */
    public enum Kind {
        SUB_DEVICE,
        CONTEXT,
        QUEUE,
        MEM,
        SAMPLER,
        PROGRAM,
        KERNEL,
        EVENT,
        SEMAPHORE,
        ACCELERATOR,
        COMMAND_BUFFER,
        /** SVM and USM allocations. */
        ALLOCATION
    }

    /** When a command whose wait list is complete runs, and so touches host memory. */
    public enum Execution {
        /** At once. The default. */
        IMMEDIATE,
        /** Once its queue is flushed, or any call blocks. */
        ON_FLUSH,
        /** Once any call blocks. */
        ON_WAIT,
        /** Only after {@link ScriptedDriver#runCommands}. Blocking calls block until then. */
        HELD
    }

    /** When and where event, destructor, build and context callbacks are called. */
    public enum CallbackTiming {
        /** On the thread that causes them, before its call returns. The default. */
        INLINE,
        /** Soon after, on the driver's thread, where native kernels and SVM frees always run. */
        DRIVER_THREAD,
        /** On the driver's thread, but only in {@link ScriptedDriver#fireCallbacks}. */
        HELD
    }

    /** What is wrong with callbacks. */
    public enum CallbackFault {
        /** The default. */
        NONE,
        /** An event callback is due as it is registered, whatever the event's status. */
        EARLY,
        /** Callbacks that fall due are dropped. */
        MISSING,
        /** Each is called twice. */
        DOUBLED,
        /** As on PoCL: a failed event calls nobody, and tells later callbacks that it succeeded. */
        SILENT_ON_FAILURE
    }

    /** When {@code clGetKernelArgInfo} answers. */
    public enum ArgumentInfo {
        /** For source built with {@code -cl-kernel-arg-info}, as OpenCL guarantees. The default. */
        WHEN_REQUESTED,
        ALWAYS,
        NEVER
    }

    /**
     * Returns the driver's file. It serves as {@code OCL_ICD_VENDORS}, and also stands in for an ICD
     * loader that exports nothing newer than OpenCL 1.2.
     */
    public static Path library() {
        String path = System.getProperty("ferrocl.test.scriptedDriver");
        if (path == null) {
            throw new IllegalStateException(
                    "Set the system property ferrocl.test.scriptedDriver to the driver's library");
        }
        return Path.of(path).toAbsolutePath();
    }

    /**
     * Restores every default, lets held commands and callbacks run, and forgets calls and violations.
     * Objects stay usable, but are no longer counted.
     */
    public static void reset() {
        Control.send("reset");
    }

    // What the driver saw.

    /** Returns the calls received, oldest first. */
    public static List<Call> calls() {
        return calls("");
    }

    /** Returns the calls of one function, oldest first. */
    public static List<Call> calls(String function) {
        return readAll(Control.send("calls", function), Call::new);
    }

    /** Returns the latest call of a function, and fails if there was none. */
    public static Call lastCall(String function) {
        List<Call> calls = calls(function);
        if (calls.isEmpty()) {
            throw new AssertionError(function + " never reached the driver");
        }
        return calls.get(calls.size() - 1);
    }

    /** Forgets the calls so far. */
    public static void clearCalls() {
        Control.send("clearCalls");
    }

    /** Sets whether calls are recorded. Without that, the driver's memory stays flat. */
    public static void logging(boolean on) {
        Control.send("logging", on ? 1 : 0);
    }

    /**
     * Returns the first thousand things that could have crashed or hung a real driver, each starting
     * with the function's name:
     *
     * <ul>
     *   <li>a dead or wrong-kind handle, also as a kernel argument, or one release too many;
     *   <li>a call that the platform's version, extensions or optional features do not cover;
     *   <li>releasing an unset user event that commands wait on, or meanwhile any object of its
     *       context that is not an event;
     *   <li>a stray pointer given to an unmap or SVM call, or freeing SVM that a command uses.
     * </ul>
     */
    public static List<String> violations() {
        return readAll(Control.send("violations"), Control::readText);
    }

    /** Returns the violations and forgets them, for a test that expects some. */
    public static List<String> takeViolations() {
        List<String> violations = violations();
        Control.send("clearViolations");
        return violations;
    }

    /** Returns how many objects made since the reset the host still holds a reference to. */
    public static int liveObjects(Kind kind) {
        return count("liveObjects", kind);
    }

    /** Returns those counts that are not zero, so an empty map means that nothing leaked. */
    public static Map<Kind, Integer> liveObjects() {
        var counts = new EnumMap<Kind, Integer>(Kind.class);
        for (Kind kind : Kind.values()) {
            counts.put(kind, liveObjects(kind));
        }
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    /** Returns the references that the host holds to an object, which is zero for a dead one. */
    public static int referenceCount(long handle) {
        return count("referenceCount", handle);
    }

    // Commands.

    /** Sets when the commands enqueued from now on run. */
    public static void execution(Execution execution) {
        Control.send("execution", execution);
    }

    /** Lets the commands enqueued so far run, on this thread as far as they are ready. */
    public static void runCommands() {
        Control.send("runCommands");
    }

    /** Returns how many commands have not ended. */
    public static int pendingCommands() {
        return count("pendingCommands");
    }

    /** Makes the next command to run end with this negative status, its work undone. */
    public static void failNextCommand(int status) {
        Control.send("failNextCommand", negative(status));
    }

    // Callbacks.

    /** Sets when the callbacks that fall due from now on are called. */
    public static void callbackTiming(CallbackTiming timing) {
        Control.send("callbackTiming", timing);
    }

    /** Sets what is wrong with the callbacks that fall due from now on. */
    public static void callbackFault(CallbackFault fault) {
        Control.send("callbackFault", fault);
    }

    /** Makes every event callback report this status instead of the true one. */
    public static void callbackStatus(int status) {
        Control.send("callbackStatus", status);
    }

    /** Calls the held callbacks, and waits until the driver's thread has done all that it had to. */
    public static void fireCallbacks() {
        Control.send("fireCallbacks");
    }

    /** Returns how many callbacks wait for {@link #fireCallbacks}. */
    public static int heldCallbacks() {
        return count("heldCallbacks");
    }

    /** Reports an error to the callback that the context was created with. */
    public static void reportContextError(long context, String message, byte[] privateInfo) {
        Control.send("reportError", context, message, privateInfo);
    }

    // Errors. A call that is made to fail is recorded, and has no other effect.

    /** Makes every call of a function fail with this error code. */
    public static void failAlways(String function, int error) {
        Control.send("fail", function, 0, Long.MAX_VALUE, negative(error));
    }

    /** Makes the next call of a function fail. */
    public static void failNext(String function, int error) {
        failNth(function, 1, error);
    }

    /** Makes the nth call of a function from now fail, counting from one. */
    public static void failNth(String function, int nth, int error) {
        if (nth < 1) {
            throw new IllegalArgumentException("nth counts from 1, but is " + nth);
        }
        Control.send("fail", function, nth - 1, 1, negative(error));
    }

    /** Makes the nth call of any function from now fail, counting from one. */
    public static void failNth(int nth, int error) {
        failNth("", nth, error);
    }

    /** Drops the failures that are still planned. */
    public static void stopFailing() {
        Control.send("stopFailing");
    }

    // Quirks, and what the driver says of itself. A binding may have cached the earlier answers.

    /** Sets whether a new object takes the address of the last one destroyed, not a long-dead one. */
    public static void reuseAddresses(boolean on) {
        Control.send("reuseAddresses", on ? 1 : 0);
    }

    /** Sets when kernels have argument info. */
    public static void argumentInfo(ArgumentInfo availability) {
        Control.send("argumentInfo", availability);
    }

    /**
     * Makes looking up an extension function give null. This has no effect on the functions of the
     * ICD dispatch table, for which the loader answers.
     */
    public static void hideSymbol(String function) {
        Control.send("hideSymbol", function);
    }

    /** Sets the version of a platform and its devices, and so which core calls it accepts. */
    public static void version(Platform platform, int major, int minor) {
        Control.send("version", platform, major, minor);
    }

    /** Replaces the extensions of a platform and its devices, and so which calls it accepts. */
    public static void extensions(Platform platform, String... names) {
        Control.send("extensions", platform, "cl_khr_icd " + String.join(" ", names));
    }

    /** Adds an extension, or changes its revision. */
    public static void advertise(Platform platform, String name, int major, int minor, int patch) {
        Control.send("advertise", platform, name, major, minor, patch);
    }

    /** Removes an extension. */
    public static void withdraw(Platform platform, String name) {
        Control.send("withdraw", platform, name);
    }

    /** Makes an info function such as {@code clGetDeviceInfo} answer these bytes for any object. */
    public static void overrideInfo(String function, int paramName, byte[] value) {
        Control.send("override", function, paramName, 0, value);
    }

    /** Overrides a query with a string, to which the NUL is added. */
    public static void overrideInfoText(String function, int paramName, String value) {
        overrideInfo(function, paramName, (value + '\0').getBytes(UTF_8));
    }

    /** Overrides a query with a 32-bit value. */
    public static void overrideInfoInt(String function, int paramName, int value) {
        overrideInfo(
                function,
                paramName,
                Control.wrap(new byte[Integer.BYTES]).putInt(value).array());
    }

    /** Overrides a query with 64-bit values: sizes, bit fields or handles. */
    public static void overrideInfoLongs(String function, int paramName, long... values) {
        overrideInfo(function, paramName, Control.words(values));
    }

    /** Makes one query of an info function fail. */
    public static void failInfo(String function, int paramName, int error) {
        Control.send("override", function, paramName, negative(error), new byte[0]);
    }

    private static int count(String verb, Object... arguments) {
        return Math.toIntExact(Control.send(verb, arguments).getLong());
    }

    private static int negative(int error) {
        if (error >= 0) {
            throw new IllegalArgumentException("An error code is negative, but this is " + error);
        }
        return error;
    }

    private static <T> List<T> readAll(ByteBuffer answer, Function<ByteBuffer, T> read) {
        var items = new ArrayList<T>();
        while (answer.hasRemaining()) {
            items.add(read.apply(answer));
        }
        return items;
    }
}
