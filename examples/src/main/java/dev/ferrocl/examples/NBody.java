package dev.ferrocl.examples;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Float3;
import dev.ferrocl.Float4;
import dev.ferrocl.Kernel;
import dev.ferrocl.Launch;
import dev.ferrocl.Local;
import dev.ferrocl.Range;
import java.util.Arrays;
import java.util.Random;

/** Moves bodies under each other's gravity, with a gravitational constant of 1. The bodies are records. */
public final class NBody {
    /** Added to each squared distance, which keeps close encounters finite and a body's pull on itself zero. */
    public static final float SOFTENING = 0.01f;

    /** The kernel's struct of the same name. */
    public record Body(Float3 position, Float3 velocity, float mass) {}

    private static final String SOURCE = """
        typedef struct { float3 position; float3 velocity; float mass; } Body;

        kernel void advance(global const Body *before, global Body *after, int count, float dt, float softening,
                            local float4 *tile) {
            int i = get_global_id(0), me = get_local_id(0), group = get_local_size(0);
            Body body = before[min(i, count - 1)];
            float3 pull = 0;
            for (int start = 0; start < count; start += group) {
                int other = start + me;
                tile[me] = other < count ? (float4)(before[other].position, before[other].mass) : (float4)(0);
                barrier(CLK_LOCAL_MEM_FENCE);
                for (int k = 0; k < group; k++) {
                    float3 way = tile[k].xyz - body.position;
                    float nearness = rsqrt(dot(way, way) + softening);
                    pull += tile[k].w * nearness * nearness * nearness * way;
                }
                barrier(CLK_LOCAL_MEM_FENCE);
            }
            body.velocity += dt * pull;
            body.position += dt * body.velocity;
            if (i < count) after[i] = body;
        }
        """;

    private final Context cl;
    private final Kernel kernel;
    private final int group;

    public NBody(Context cl) {
        this.cl = cl;
        kernel = cl.build(SOURCE).kernel("advance");
        group = (int) Math.min(64, kernel.maxGroupSize(cl.device()));
    }

    /** The bodies after so many steps of {@code dt}. */
    public Body[] simulate(Body[] bodies, float dt, int steps) {
        CommandQueue queue = cl.queue();
        Range range = Range.of(bodies.length).roundedUpToGroupsOf(group);
        Local tile = Local.of(ElementType.of(Float4.class), group);
        // A step reads every body, so it writes to a second buffer, and the two take turns.
        try (DeviceBuffer<Body[]> even = cl.buffer(bodies);
                DeviceBuffer<Body[]> odd = cl.buffer(even.type(), even.length())) {
            Launch forth = kernel.bind(range, even, odd, bodies.length, dt, SOFTENING, tile);
            Launch back = kernel.bind(range, odd, even, bodies.length, dt, SOFTENING, tile);
            for (int step = 0; step < steps; step++) {
                queue.launch(step % 2 == 0 ? forth : back);
            }
            return queue.read(steps % 2 == 0 ? even : odd);
        }
    }

    public static void main(String[] arguments) {
        Random random = new Random(1);
        Body[] cloud = new Body[2000];
        Arrays.setAll(
                cloud,
                i -> new Body(
                        new Float3(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1)),
                        new Float3(0, 0, 0),
                        1f / cloud.length));
        try (Context cl = Context.create()) {
            Body[] later = new NBody(cl).simulate(cloud, 0.01f, 100);
            System.out.printf(
                    "A cloud of %d bodies fell from a mean radius of %.3f to %.3f on %s.%n",
                    cloud.length,
                    meanRadius(cloud),
                    meanRadius(later),
                    cl.device().name());
        }
    }

    private static double meanRadius(Body[] bodies) {
        return Arrays.stream(bodies)
                .map(Body::position)
                .mapToDouble(p -> Math.sqrt(p.x() * p.x() + p.y() * p.y() + p.z() * p.z()))
                .average()
                .orElseThrow();
    }
}
