package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Expect.collected;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.CLEventHandler;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Rig;
import java.io.File;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** What a program has let go of can be collected. */
public class RetentionTest {
    @Test
    void aBufferDoesNotKeepTheStepsThatLedToIt() {
        try (Rig rig = new Rig()) {
            CLProgram program = rig.program("kernel void add(global int* from, global int* to) { *to = *from + 1; }");
            CLMem latest = rig.bufferOf(0);
            WeakReference<CLMem> first = new WeakReference<>(latest);
            for (int i = 0; i < 3; i++) {
                latest = step(rig, program, latest);
            }
            collected("the first buffer", first);
            assertArrayEquals(new int[] {3}, rig.read(latest));
        }
    }

    private static CLMem step(Rig rig, CLProgram program, CLMem from) {
        CLKernel kernel = clCreateKernel(program, "add", null);
        CLMem to = rig.buffer(4);
        ok(clEnqueueTask(rig.queue, kernel.setArg(0, from).setArg(1, to), null, null));
        ok(clReleaseKernel(kernel));
        ok(clReleaseMemObject(from));
        return to;
    }

    @Test
    void anOpenObjectDoesNotKeepTheThreadThatMadeIt() throws InterruptedException {
        Rig[] made = new Rig[1];
        WeakReference<Thread> maker = ended(() -> made[0] = new Rig());
        try (Rig rig = made[0]) {
            collected("the thread", maker);
            assertArrayEquals(new int[] {1}, rig.read(rig.bufferOf(1)));
        }
    }

    private static WeakReference<Thread> ended(Runnable work) throws InterruptedException {
        Thread thread = new Thread(work);
        thread.start();
        thread.join();
        return new WeakReference<>(thread);
    }

    @Test
    void aDroppedClassLoaderIsCollectedAfterCallbacksAndMappings() {
        ChildJvm.of(RetentionTest.class).run().assertSuccess();
    }

    public static void main(String[] arguments) throws Exception {
        collected("the class loader", useInNewClassLoader());
    }

    private static WeakReference<ClassLoader> useInNewClassLoader() throws Exception {
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        // Left open, since the upkeep thread may still have classes to load.
        ClassLoader loader = new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        loader.loadClass(RetentionTest.class.getName()).getMethod("use").invoke(null);
        return new WeakReference<>(loader);
    }

    public static void use() throws InterruptedException {
        try (Rig rig = new Rig()) {
            CLMem buffer = clCreateBuffer(rig.context, CL_MEM_USE_HOST_PTR, ints(1), null);
            ByteBuffer view = clEnqueueMapBuffer(rig.queue, buffer, CL_TRUE, CL_MAP_READ, 0, 4, null, null, null);
            ok(clEnqueueUnmapMemObject(rig.queue, buffer, view, null, null));
            PointerBuffer event = new PointerBuffer(1);
            ok(clEnqueueWriteBuffer(rig.queue, buffer, CL_FALSE, 0, ints(2), null, event));
            CountDownLatch fired = new CountDownLatch(1);
            CLEventHandler handler = (source, status) -> fired.countDown();
            ok(clSetEventCallback(rig.queue.getCLEvent(event.get(0)), CL_COMPLETE, handler));
            ok(clFinish(rig.queue));
            assertTrue(fired.await(30, TimeUnit.SECONDS));
        }
    }
}
