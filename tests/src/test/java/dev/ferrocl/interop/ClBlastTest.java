package dev.ferrocl.interop;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.lwjgl.system.libffi.LibFFI.*;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.testing.Rig;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.libffi.FFICIF;

/** A C library computes on our buffers and our queue, and hands back an event. */
class ClBlastTest {
    private static final int ROW_MAJOR = 101;
    private static final int NOT_TRANSPOSED = 111;
    private static final int M = 13;
    private static final int N = 17;
    private static final int K = 19;
    private static final float ALPHA = 2;
    private static final float BETA = -1;

    private final Random random = new Random(5);

    @Test
    void sgemmAgreesWithJava() {
        SharedLibrary clblast = clblast();
        float[] a = matrix(M * K);
        float[] b = matrix(K * N);
        float[] c = matrix(M * N);
        try (Rig rig = new Rig();
                MemoryStack stack = MemoryStack.stackPush()) {
            CLMem result = upload(rig, c);
            PointerBuffer queue = stack.pointers(rig.queue.getPointer());
            PointerBuffer event = stack.callocPointer(1);
            Object[] arguments = {
                ROW_MAJOR,
                NOT_TRANSPOSED,
                NOT_TRANSPOSED,
                (long) M,
                (long) N,
                (long) K,
                ALPHA,
                upload(rig, a).getPointer(),
                0L,
                (long) K,
                upload(rig, b).getPointer(),
                0L,
                (long) N,
                BETA,
                result.getPointer(),
                0L,
                (long) N,
                queue.address(),
                event.address()
            };
            ok(call(clblast.getFunctionAddress("CLBlastSgemm"), arguments));
            ok(clWaitForEvents(CLEvent.adopt(rig.context, event.get(0))));

            FloatBuffer host = BufferUtils.createFloatBuffer(M * N);
            ok(clEnqueueReadBuffer(rig.queue, result, CL_TRUE, 0, host, null, null));
            float[] actual = new float[M * N];
            host.get(actual);
            assertArrayEquals(product(a, b, c), actual, 1e-4f);
        } finally {
            // Its cached program would otherwise be released at exit, after the driver has shut down.
            ok(JNI.invokeI(clblast.getFunctionAddress("CLBlastClearCache")));
        }
    }

    private static SharedLibrary clblast() {
        try {
            return APIUtil.apiCreateLibrary("libclblast.so.1");
        } catch (UnsatisfiedLinkError missing) {
            return abort("CLBlast is not installed; ./dev test installs libclblast1");
        }
    }

    /** Calls a C function that returns an int. A Long stands for a pointer or a size_t. */
    private static int call(long function, Object[] arguments) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer types = stack.mallocPointer(arguments.length);
            PointerBuffer values = stack.mallocPointer(arguments.length);
            for (Object argument : arguments) {
                if (argument instanceof Integer number) {
                    types.put(ffi_type_sint32);
                    values.put(stack.ints(number));
                } else if (argument instanceof Float number) {
                    types.put(ffi_type_float);
                    values.put(stack.floats(number));
                } else {
                    types.put(ffi_type_pointer);
                    values.put(stack.longs((Long) argument));
                }
            }
            FFICIF signature = FFICIF.calloc(stack);
            ok(ffi_prep_cif(signature, FFI_DEFAULT_ABI, ffi_type_sint32, types.flip()));
            ByteBuffer result = stack.calloc(8, 8);
            ffi_call(signature, function, result, values.flip());
            return result.getInt(0);
        }
    }

    private float[] matrix(int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = random.nextFloat(-1, 1);
        }
        return values;
    }

    private static CLMem upload(Rig rig, float[] values) {
        FloatBuffer host = BufferUtils.createFloatBuffer(values.length).put(0, values);
        return clCreateBuffer(rig.context, CL_MEM_COPY_HOST_PTR, host, null);
    }

    private static float[] product(float[] a, float[] b, float[] c) {
        float[] result = new float[M * N];
        for (int i = 0; i < result.length; i++) {
            float sum = 0;
            for (int k = 0; k < K; k++) {
                sum += a[i / N * K + k] * b[k * N + i % N];
            }
            result[i] = ALPHA * sum + BETA * c[i];
        }
        return result;
    }
}
