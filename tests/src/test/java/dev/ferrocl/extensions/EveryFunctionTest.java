package dev.ferrocl.extensions;

import static dev.ferrocl.opencl.CL10.CL_OUT_OF_RESOURCES;
import static dev.ferrocl.opencl.CL10.CL_SUCCESS;
import static dev.ferrocl.opencl.CL10.clEnqueueUnmapMemObject;
import static dev.ferrocl.opencl.CL10.clReleaseContext;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.coverage.Binding;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLObject;
import dev.ferrocl.opencl.CLPointer;
import dev.ferrocl.opencl.PointerWrapper;
import dev.ferrocl.scripted.Call;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Calls each overload of each function with {@link Samples}, and checks every argument as the driver received it, every
 * output and the result. The driver's prototypes are written apart from the spec.
 */
@Scripted
class EveryFunctionTest {
    /** The loader answers these itself, or their Java form is not C's. {@link SpecialFunctionsTest} has them. */
    private static final String SPECIAL = "clGetPlatformIDs|clGetExtensionFunctionAddress.*|clGetICDLoaderInfoOCLICD"
            + "|clUnloadCompiler|clGetKernelSuggestedLocalWorkSize|clEnqueueNativeKernel";

    /** The driver's name for a parameter, and ours. */
    private static final Map<String, String> RENAMED = Map.of(
            "buffer_origin",
            "buffer_offset",
            "host_origin",
            "host_offset",
            "dst_ptr",
            "svm_ptr",
            "in_kernel",
            "kernel",
            "in_device",
            "device",
            "sharedHandle",
            "shared_handle");

    /** These lengths come after what they measure; all others come before. */
    private static final Set<String> TRAILING = Set.of("pattern_size", "cb", "length", "num_events_in_list");

    static Stream<Named<List<Method>>> functions() {
        return Binding.all().stream()
                .flatMap(binding -> binding.functions().stream()
                        .filter(function -> !function.matches(SPECIAL))
                        .map(function -> Named.of(binding.qualified(function), binding.overloads(function))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("functions")
    void argumentsArriveAndResultsReturn(List<Method> overloads) {
        assertAll(overloads.stream()
                .filter(method ->
                        !method.getName().equals("clGetProgramInfo") || method.getParameterTypes()[1] == int.class)
                .map(method -> about(method.toString(), () -> check(method))));
    }

    private static void check(Method method) throws ReflectiveOperationException {
        String function = Binding.function(method);
        ScriptedDriver.reset();
        if (function.equals("clSetCommandQueueProperty")) {
            ScriptedDriver.version(Platform.FULL, 1, 0);
        }
        // Later versions get clEnqueueBarrierWithWaitList instead.
        boolean isSuperseded = function.equals("clEnqueueBarrier") || function.equals("clEnqueueWaitForEvents");
        try (Scene scene = new Scene(isSuperseded ? Platform.LEGACY : Platform.FULL)) {
            Samples samples = new Samples(scene, method);
            Map<String, Argument> arguments = new LinkedHashMap<>();
            for (Parameter parameter : method.getParameters()) {
                arguments.put(parameter.getName(), samples.of(parameter.getName(), parameter.getType()));
            }
            Object[] values = arguments.values().stream().map(Argument::value).toArray();
            if (function.equals("clGetEventProfilingInfo")) {
                ScriptedDriver.overrideInfoLongs(function, (int) values[1], Samples.FOREIGN);
            }
            // A release or a free ends the handle whatever the driver says.
            if (!function.matches("clRelease.*|clMem.*Free.*") && method.getReturnType() != void.class) {
                ScriptedDriver.failAlways(function, CL_OUT_OF_RESOURCES);
                checkFailure(method.invoke(null, values), arguments.get("errcode_ret"));
                ScriptedDriver.stopFailing();
            }
            ScriptedDriver.clearCalls();
            Object result = method.invoke(null, values);
            Call call = ScriptedDriver.lastCall(function);
            checkResult(result, call);
            checkArguments(call, arguments);
            if (result instanceof CLContext created) {
                clReleaseContext(created);
            } else if (result instanceof ByteBuffer view) {
                assertEquals(CL_SUCCESS, clEnqueueUnmapMemObject(scene.queue, (CLMem) values[1], view, null, null));
            }
        }
        assertEquals(List.of(), ScriptedDriver.violations());
    }

    private static void checkFailure(Object result, Argument errcode) {
        if (result instanceof Integer status) {
            assertEquals(CL_OUT_OF_RESOURCES, status);
        }
        assertFalse(result instanceof ByteBuffer
                || (result instanceof CLObject object && object.isValid())
                || (result instanceof CLPointer pointer && pointer.isValid()));
        if (errcode != null) {
            assertEquals(CL_OUT_OF_RESOURCES, Argument.contents(errcode.value())[0]);
        }
    }

    private static void checkResult(Object result, Call call) {
        assertEquals(CL_SUCCESS, call.status(), call::toString);
        if (result instanceof Integer status) {
            assertEquals(CL_SUCCESS, status);
        } else if (result != null || call.result() != 0) {
            PointerWrapper given = result instanceof ByteBuffer view ? CLPointer.of(view) : (PointerWrapper) result;
            assertEquals(call.result(), given.getPointer());
        }
    }

    private static void checkArguments(Call call, Map<String, Argument> arguments) {
        List<String> theirs = call.parameters();
        List<String> ours = theirs.stream()
                .map(name -> arguments.containsKey(name) ? name : RENAMED.getOrDefault(name, name))
                .toList();
        assertEquals(
                List.copyOf(arguments.keySet()),
                ours.stream().filter(arguments::containsKey).toList());
        List<Executable> checks = new ArrayList<>();
        for (int i = 0; i < theirs.size(); i++) {
            String name = theirs.get(i);
            Argument argument =
                    arguments.containsKey(ours.get(i)) ? arguments.get(ours.get(i)) : derived(ours, i, arguments);
            checks.add(about(name + " in " + call, () -> argument.check().accept(call, name)));
        }
        assertAll(checks);
    }

    /** A parameter that Java leaves out, because it follows from the others. */
    private static Argument derived(List<String> names, int index, Map<String, Argument> arguments) {
        String name = names.get(index);
        boolean hasCallback = arguments.keySet().stream().anyMatch(it -> it.startsWith("pfn_"));
        return switch (name) {
            case "user_data" -> hasCallback ? Argument.callback(null) : Argument.absent();
            case "mutable_handle", "host_ptr", "arg_value" -> Argument.absent();
            case "lengths" ->
                new Argument(
                        null,
                        0,
                        (call, lengths) -> assertEquals(
                                call.pieces(names.contains("strings") ? "strings" : "binaries")
                                        .get(0)
                                        .length,
                                call.numbers(lengths)[0]));
            default -> {
                boolean trails = TRAILING.contains(name)
                        || (name.equals("size") && Set.of("ptr", "memory").contains(names.get(index - 1)));
                Argument measured = arguments.get(names.get(trails ? index - 1 : index + 1));
                assertTrue(measured != null, () -> "Nothing explains " + name);
                yield Argument.scalar(long.class, measured.length());
            }
        };
    }

    private static Executable about(String subject, Executable check) {
        return () -> {
            try {
                check.execute();
            } catch (Throwable failure) {
                Throwable cause = failure instanceof ReflectiveOperationException ? failure.getCause() : failure;
                throw new AssertionError(subject + ": " + cause, failure);
            }
        };
    }
}
