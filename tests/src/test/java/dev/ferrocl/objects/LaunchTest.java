package dev.ferrocl.objects;

import static dev.ferrocl.ElementType.FLOAT;
import static dev.ferrocl.ElementType.INT;
import static dev.ferrocl.ElementType.LONG;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Float3;
import dev.ferrocl.Float4;
import dev.ferrocl.Int2;
import dev.ferrocl.Kernel;
import dev.ferrocl.Launch;
import dev.ferrocl.Length;
import dev.ferrocl.Local;
import dev.ferrocl.Program;
import dev.ferrocl.Range;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.testing.Expect;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

@SuppressWarnings("ArrayRecordComponent") // that is how a struct has an array
class LaunchTest extends OnDevice {
    private static final String SOURCE = """
            typedef float real;
            typedef struct { char tag; float3 position; short counts[3]; long id; } Body;
            typedef struct { float x, y; } Point;
            struct Outer { uchar flag; Point corner; int2 cell; };

            kernel void put(global int* out, int at, int value) { out[at] = value; }
            kernel void scalars(global long* out, char a, ushort b, ushort c, uint d, long e, float f) {
                out[0] = a; out[1] = b; out[2] = c; out[3] = d; out[4] = e; out[5] = (long) f;
            }
            kernel void ten(global int* out, int a, int b, int c, int d, int e, int f, int g, int h, int i) {
                out[0] = a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 9 * i;
            }
            kernel void vectors(global float* out, float3 a, int2 b, float8 c) {
                out[0] = a.z; out[1] = b.y; out[2] = c.s7;
            }
            kernel void bodies(global Body* all, Body change, global long* sizes) {
                global Body* it = all + get_global_id(0);
                it->tag += change.tag; it->position += change.position;
                it->counts[2] += change.counts[2]; it->id += change.id;
                sizes[0] = sizeof(Body); sizes[1] = sizeof(struct Outer);
            }
            kernel void nested(global int* out, struct Outer o) { out[0] = o.flag + (int) o.corner.y + o.cell.y; }
            kernel void points(global Point* p, global real* out, real by) { out[0] = p[1].x * by; }
            kernel void sum(global int* out, local int* part) {
                part[get_local_id(0)] = get_global_id(0);
                barrier(CLK_LOCAL_MEM_FENCE);
                if (get_local_id(0) == 0) out[get_group_id(0)] = part[0] + part[1] + part[2] + part[3];
            }
            kernel void ids(global int* out) {
                out[get_global_id(0) + 4 * get_global_id(1) + 16 * get_global_id(2)] = 1;
            }
            kernel void maybe(global int* out, global int* in) { out[0] = in ? in[0] : -1; }
            """;

    record Body(byte tag, Float3 position, @Length(3) short[] counts, long id) {}

    record Point(float x, float y) {}

    record Outer(byte flag, Point corner, Int2 cell) {}

    private final Range one = Range.of(1);
    private Program program;
    private Kernel put;

    @BeforeAll
    void build() {
        program = cl.build(SOURCE);
        put = program.kernel("put");
    }

    @Test
    void passesEveryScalar() {
        DeviceBuffer<long[]> out = cl.buffer(LONG, 6);
        queue.launch(program.kernel("scalars"), one, out, (byte) -3, (short) -1, '\u20ac', -2, Long.MIN_VALUE, 7f);
        assertArrayEquals(new long[] {-3, 65535, 0x20ac, 4294967294L, Long.MIN_VALUE, 7}, queue.read(out));
        queue.launch(program.kernel("scalars"), one, out, (byte) 1, (short) 2, 'a', 4, 5L, 6f);
        assertArrayEquals(new long[] {1, 2, 97, 4, 5, 6}, queue.read(out));
    }

    @Test
    void passesMoreArgumentsThanAnyOverloadHas() {
        DeviceBuffer<int[]> out = cl.buffer(INT, 1);
        queue.launch(program.kernel("ten"), one, out, 1, 2, 3, 4, 5, 6, 7, 8, 9);
        assertEquals(285, queue.read(out)[0]);
    }

    @Test
    void passesVectorsAndSeesAnArrayChange() {
        DeviceBuffer<float[]> out = cl.buffer(FLOAT, 3);
        float[] eight = {0, 1, 2, 3, 4, 5, 6, 7};
        Launch launch = program.kernel("vectors").bind(one, out, new Float3(1, 2, 3), new Int2(4, 5), eight);
        queue.launch(launch);
        assertArrayEquals(new float[] {3, 5, 7}, queue.read(out));
        eight[7] = 9;
        queue.launch(launch);
        assertEquals(9, queue.read(out)[2]);
        invalid(() -> queue.launch(launch.set("a", new Float4(1, 2, 3, 4))), "float3 a", "Float4");
    }

    @Test
    void laysRecordsOutAsTheDeviceDoes() {
        Body body = new Body((byte) 1, new Float3(1, 2, 3), new short[] {4, 5, 6}, 7);
        DeviceBuffer<Body[]> all = cl.buffer(new Body[] {body, body});
        DeviceBuffer<long[]> sizes = cl.buffer(LONG, 2);
        queue.launch(program.kernel("bodies"), Range.of(2), all, body, sizes);
        Body second = queue.read(all)[1];
        assertEquals(
                List.of((byte) 2, new Float3(2, 4, 6), 14L), List.of(second.tag(), second.position(), second.id()));
        assertArrayEquals(new short[] {4, 5, 12}, second.counts());
        assertArrayEquals(
                new long[] {all.type().sizeBytes(), ElementType.of(Outer.class).sizeBytes()}, queue.read(sizes));

        DeviceBuffer<int[]> out = cl.buffer(INT, 1);
        queue.launch(program.kernel("nested"), one, out, new Outer((byte) 1, new Point(0, 20), new Int2(0, 300)));
        assertEquals(321, queue.read(out)[0]);
        invalid(
                () -> queue.launch(program.kernel("nested"), one, out, new Point(1, 2)),
                "Outer o",
                "24 bytes",
                "8 bytes");
        invalid(
                () -> queue.launch(
                        program.kernel("bodies"), one, cl.buffer(new Point[] {new Point(1, 2)}), body, sizes),
                "all",
                "48 bytes");
    }

    @Test
    void refusesRecordsWithNoLayout() {
        record Named(String name) {}
        record Unsized(float[] values) {}
        record Chain(int value, Chain next) {}
        invalid(() -> ElementType.of(Named.class), "Named.name", "String");
        invalid(() -> ElementType.of(Unsized.class), "Unsized.values", "@Length");
        invalid(() -> ElementType.of(Chain.class), "Chain", "contains");
        invalid(
                () -> cl.buffer(new Body[] {new Body((byte) 0, new Float3(0, 0, 0), new short[2], 0)}),
                "counts",
                "3 elements");
        invalid(() -> cl.buffer(new Point[1]), "element 0", "null");
    }

    @Test
    void followsTypedefs() {
        Kernel points = program.kernel("points");
        DeviceBuffer<float[]> flat = cl.buffer(new float[] {1, 2, 3, 4});
        DeviceBuffer<float[]> out = cl.buffer(FLOAT, 1);
        queue.launch(points, one, flat, out, 2f);
        assertEquals(6, queue.read(out)[0]);
        invalid(() -> queue.launch(points, one, flat, out, 2), " by)", "float", "Java int");
        invalid(() -> queue.launch(points, one, flat, out, out), " by)", "DeviceBuffer");
        invalid(() -> queue.launch(points, one, flat, out.as(INT), 2f), " out)", "int[1]");
        invalid(() -> queue.launch(points, one, flat.as(INT), out, 2f), " p)", "int[4]");
    }

    @Test
    void namesTheParameterThatDoesNotFit() {
        DeviceBuffer<int[]> out = cl.buffer(new int[1]);
        invalid(() -> queue.launch(put, one, out, 0), "kernel put", "int value", "takes 3 arguments, but got 2");
        invalid(() -> queue.launch(put, one, out, 0, 1f), "argument 2 (int value) of kernel put", "Java float");
        invalid(() -> queue.launch(put, one, out, 0L, 1), "int at", "Java long");
        invalid(() -> queue.launch(put, one, 8L, 0, 1), "int* out", "DeviceBuffer");
        invalid(() -> queue.launch(put, one, new int[4], 0, 1), "int* out", "DeviceBuffer", "int[4]");
        invalid(() -> queue.launch(put, one, cl.buffer(FLOAT, 1), 0, 1), "int* out", "float[1]");
        invalid(() -> queue.launch(put, one, out, out, 1), "int at", "DeviceBuffer");
        invalid(() -> queue.launch(put, one, out, null, 1), "int at", "null");
        invalid(() -> queue.launch(put, one, out, "0", 1), "int at", "String");
        invalid(() -> queue.launch(put, one, out, new AtomicInteger(), 1), "int at", "AtomicInteger");
        invalid(() -> queue.launch(put, one, Local.of(INT, 1), 0, 1), "int* out", "Local");
        invalid(() -> queue.launch(program.kernel("sum"), one, out, out), "part", "Local memory");
        invalid(() -> queue.launch(program.kernel("sum"), one, out, Local.of(FLOAT, 4)), "part", "float[4]");
        queue.launch(put, one, out, 0, 5);
        assertEquals(5, queue.read(out)[0]);
    }

    @Test
    void refusesClosedAndForeignObjects() {
        DeviceBuffer<int[]> out = cl.buffer(INT, 1);
        DeviceBuffer<int[]> alias = out.as(INT);
        Launch launch = put.bind(one, alias, 0, 1);
        queue.launch(launch);
        alias.close();
        closed(() -> queue.launch(launch), "int* out", "released");
        queue.launch(launch.set(0, out));
        CL10.clReleaseMemObject(out.handle());
        closed(() -> queue.launch(launch), "int* out", "released");
        try (Context other = Context.create()) {
            DeviceBuffer<int[]> foreign = other.buffer(INT, 1);
            invalid(() -> queue.launch(put, one, foreign, 0, 1), "int* out", "another context");
            invalid(() -> other.queue().launch(put, one, cl.buffer(INT, 1), 0, 1), "another context");
        }
        Kernel own = program.newKernel("put");
        own.close();
        closed(() -> queue.launch(own, one, cl.buffer(INT, 1), 0, 1), "kernel", "released");
    }

    @Test
    void givesLocalMemoryAndExplainsBadGroups() {
        DeviceBuffer<int[]> out = cl.buffer(INT, 2);
        Kernel sum = program.kernel("sum");
        queue.launch(sum, Range.of(6).roundedUpToGroupsOf(4), out, Local.of(INT, 4));
        assertArrayEquals(new int[] {6, 22}, queue.read(out));
        long tooMany = 2 * cl.device().maxGroupSize();
        Expect.refused(
                OpenCLException.class,
                () -> queue.launch(sum, Range.of(tooMany).inGroupsOf(tooMany), out, Local.of(INT, 4)),
                "kernel sum",
                "at most");
        Expect.refused(
                OpenCLException.class,
                () -> queue.launch(sum, Range.of(4).inGroupsOf(4), out, Local.of(INT, 1 << 30)),
                "local memory");
    }

    @Test
    void coversTheRange() {
        DeviceBuffer<int[]> out = cl.buffer(new int[64]);
        queue.launch(program.kernel("ids"), Range.of(2, 1, 2).startingAt(0, 3, 1), out);
        queue.launch(program.kernel("ids"), Range.of(0), out);
        queue.launchAsync(program.kernel("ids"), Range.of(4, 0), out).await();
        int[] marks = queue.read(out);
        assertArrayEquals(
                new int[] {28, 29, 44, 45},
                IntStream.range(0, 64).filter(i -> marks[i] == 1).toArray());
        invalid(() -> Range.of(-1), "at least 0");
        invalid(() -> Range.of(4, 4).inGroupsOf(2), "2 dimensions");
        invalid(() -> Range.of(1L << 32, 1L << 32), "beyond");
    }

    @Test
    void takesNullAndHandles() {
        DeviceBuffer<int[]> out = cl.buffer(INT, 1);
        queue.launch(program.kernel("maybe"), one, out, cl.buffer(new int[] {8}).handle());
        assertEquals(8, queue.read(out)[0]);
        queue.launch(program.kernel("maybe"), one, out, null);
        assertEquals(-1, queue.read(out)[0]);
    }

    @Test
    void boundLaunchesKeepTheirArgumentsWhateverElseSetsThem() {
        DeviceBuffer<int[]> a = cl.buffer(new int[4]);
        DeviceBuffer<int[]> b = cl.buffer(new int[4]);
        Launch first = put.bind(one, a, 0, 7);
        Launch second = put.bind(one, b, 0, 9);
        queue.launch(first);
        queue.launch(second);
        queue.launch(first.set(1, 1));
        queue.launch(put, one, b, 1, 3);
        queue.launch(first.set("at", 2));
        put.handle().setArg(2, 100);
        queue.launch(first.set(1, 3));
        assertArrayEquals(new int[] {7, 7, 7, 7}, queue.read(a));
        assertArrayEquals(new int[] {9, 3, 0, 0}, queue.read(b));
        invalid(() -> first.set(3, 1), "index", "3 parameters");
        invalid(() -> first.set("size", 1), "size", "[out, at, value]");
    }

    @Test
    void threadsShareAKernel() {
        assumeTrue(!cl.device().platformName().equals("Oclgrind"), "Oclgrind is not thread-safe");
        int each = 100;
        DeviceBuffer<int[]> out = cl.buffer(new int[4 * each]);
        ExecutorService threads = Executors.newFixedThreadPool(4);
        CompletableFuture<?>[] done = IntStream.range(0, 4)
                .mapToObj(thread -> CompletableFuture.runAsync(
                        () -> {
                            for (int at = thread * each; at < (thread + 1) * each; at++) {
                                queue.launch(put, one, out, at, at);
                            }
                        },
                        threads))
                .toArray(CompletableFuture<?>[]::new);
        CompletableFuture.allOf(done).join();
        threads.shutdown();
        assertArrayEquals(IntStream.range(0, 4 * each).toArray(), queue.read(out));
    }
}
