package dev.ferrocl.api;

import static dev.ferrocl.api.Data.utf8;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.ferrocl.opencl.CLBuildProgramCallback;
import dev.ferrocl.opencl.CLCompileProgramCallback;
import dev.ferrocl.opencl.CLContextCallback;
import dev.ferrocl.opencl.CLContextHandler;
import dev.ferrocl.opencl.CLLinkProgramCallback;
import dev.ferrocl.opencl.CLNativeKernel;
import dev.ferrocl.opencl.CLNativeKernelHandler;
import dev.ferrocl.opencl.CLObject;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.CLProgramHandler;
import dev.ferrocl.opencl.CLStruct;
import dev.ferrocl.opencl.PointerBuffer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** One Java overload of a function. A test gives each argument in one form, and it is converted to the overload's. */
record Overload(Method method) {
    /** Tests every overload, and names the one that fails. */
    static void each(Class<?> api, String name, Consumer<Overload> test) {
        each(api, name, overload -> true, test);
    }

    static void each(Class<?> api, String name, Predicate<Overload> filter, Consumer<Overload> test) {
        List<Overload> overloads = Arrays.stream(api.getMethods())
                .filter(method -> method.getName().equals(name))
                .sorted(Comparator.comparing(Method::toString))
                .map(Overload::new)
                .filter(filter)
                .toList();
        assertFalse(overloads.isEmpty(), name + " has no such overload");
        for (Overload overload : overloads) {
            try {
                test.accept(overload);
            } catch (AssertionError | IllegalArgumentException | IllegalStateException failure) {
                throw new AssertionError(overload.method + ": " + failure.getMessage(), failure);
            }
        }
    }

    Class<?> parameter(int index) {
        return method.getParameterTypes()[index];
    }

    int status(Object... arguments) {
        return (int) call(arguments);
    }

    Object call(Object... arguments) {
        Object[] converted = new Object[arguments.length];
        Arrays.setAll(converted, i -> convert(arguments[i], parameter(i)));
        try {
            return method.invoke(null, converted);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(thrown);
        } catch (IllegalAccessException hidden) {
            throw new LinkageError(method.toString(), hidden);
        }
    }

    private static Object convert(Object value, Class<?> type) {
        if (value == null || type.isPrimitive() || type.isInstance(value)) {
            return value;
        } else if (value instanceof ByteBuffer data) {
            return view(data, type);
        } else if (value instanceof CLStruct struct) {
            return struct.toByteBuffer();
        } else if (value instanceof CLObject handle) {
            return PointerBuffer.of(handle);
        } else if (value instanceof String text) {
            return type == CharSequence[].class
                    ? new String[] {text}
                    : type == ByteBuffer[].class ? new ByteBuffer[] {utf8(text + '\0')} : utf8(text + '\0');
        } else if (value instanceof String[] texts) {
            return type == ByteBuffer.class
                    ? utf8(String.join("\0", texts) + '\0')
                    : Arrays.stream(texts).map(text -> utf8(text + '\0')).toArray(ByteBuffer[]::new);
        }
        return subclass(value, type);
    }

    private static Buffer view(ByteBuffer data, Class<?> type) {
        return Map.<Class<?>, Buffer>of(
                        ShortBuffer.class, data.asShortBuffer(),
                        IntBuffer.class, data.asIntBuffer(),
                        LongBuffer.class, data.asLongBuffer(),
                        FloatBuffer.class, data.asFloatBuffer(),
                        DoubleBuffer.class, data.asDoubleBuffer())
                .get(type);
    }

    /** A lambda as LWJGL 2's abstract class. */
    private static Object subclass(Object lambda, Class<?> type) {
        if (lambda instanceof CLContextHandler handler) {
            return new CLContextCallback() {
                @Override
                protected void handleMessage(String message, ByteBuffer details) {
                    handler.onMessage(message, details);
                }
            };
        } else if (lambda instanceof CLNativeKernelHandler handler) {
            return new CLNativeKernel() {
                @Override
                protected void execute(ByteBuffer[] views) {
                    handler.run(views);
                }
            };
        }
        CLProgramHandler handler = (CLProgramHandler) lambda;
        if (type == CLBuildProgramCallback.class) {
            return new CLBuildProgramCallback() {
                @Override
                protected void handleMessage(CLProgram program) {
                    handler.onFinished(program);
                }
            };
        } else if (type == CLCompileProgramCallback.class) {
            return new CLCompileProgramCallback() {
                @Override
                protected void handleMessage(CLProgram program) {
                    handler.onFinished(program);
                }
            };
        }
        return new CLLinkProgramCallback() {
            @Override
            protected void handleMessage(CLProgram program) {
                handler.onFinished(program);
            }
        };
    }
}
