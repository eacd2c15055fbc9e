package dev.ferrocl.internal.cache;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Kernel;
import dev.ferrocl.Local;
import dev.ferrocl.Program;
import dev.ferrocl.Range;
import dev.ferrocl.testing.ChildJvm;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The cache on a real driver, with its default place and state. */
class LaterProcessTest {
    @TempDir
    Path home;

    @Test
    @Timeout(300)
    void shortRunsFillItAndALaterOneCannotTellTheDifference() throws InterruptedException {
        assumeFalse(Device.best().platformName().equals("Oclgrind"), "nothing is cached on Oclgrind");
        List<CompletableFuture<String>> together = Stream.generate(
                        () -> CompletableFuture.supplyAsync(this::run, task -> new Thread(task).start()))
                .limit(2)
                .toList();
        List<String> first =
                together.stream().map(CompletableFuture::join).sorted().toList();
        assertTrue(first.get(0).startsWith("cached false"), first.get(0));
        assertTrue(first.get(0).contains("[45, 34, 23, 12]"), first.get(0));
        assertEquals(4, first.get(0).split("refused", -1).length - 1, first.get(0));

        File folder = home.resolve("$(a) 'b'/ferrocl-programs").toFile();
        while (folder.list((in, name) -> name.endsWith(".request")).length > 0) {
            Thread.sleep(100);
        }
        assertEquals(first.get(0).replace("cached false", "cached true"), run());
    }

    private String run() {
        String caches = home.resolve("$(a) 'b'").toString();
        return ChildJvm.of(Job.class)
                .env("FERROCL_PROGRAM_CACHE", null)
                .env("XDG_CACHE_HOME", caches)
                .env("LOCALAPPDATA", caches)
                .env("POCL_CACHE_DIR", home.resolve("pocl").toString())
                .run()
                .assertSuccess()
                .stdout();
    }

    static final class Job {
        private static final String TEXT = """
                #warning kept
                typedef struct { int factor; int shift; } Line;
                constant int TABLE[] = {1, 2, 3, 4};
                kernel __attribute__((reqd_work_group_size(4, 1, 1)))
                void mirror(global int* x, local int* given, Line line) {
                    local int own[4];
                    int i = get_local_id(0);
                    given[i] = x[i] * line.factor;
                    own[i] = TABLE[i] + line.shift;
                    barrier(CLK_LOCAL_MEM_FENCE);
                    x[i] = given[3 - i] + own[3 - i];
                }
                """;

        record Line(int factor, int shift) {}

        record Longer(int factor, int shift, int more) {}

        public static void main(String[] arguments) {
            Context cl = Context.create();
            Program program = cl.build(TEXT);
            Kernel kernel = program.kernel("mirror");
            DeviceBuffer<int[]> x = cl.buffer(new int[] {1, 2, 3, 4});
            Range range = Range.of(4).inGroupsOf(4);
            cl.queue().launch(kernel, range, x, Local.of(ElementType.INT, 4), new Line(10, 1));
            System.out.println("cached " + program.isFromCache() + " " + program.kernelNames());
            System.out.println(Arrays.toString(cl.queue().read(x)) + " "
                    + program.buildLog().contains("kept"));
            for (Object[] wrong : new Object[][] {
                {8L, Local.of(ElementType.INT, 4), new Line(1, 1)},
                {cl.buffer(new float[4]), Local.of(ElementType.INT, 4), new Line(1, 1)},
                {x, x, new Line(1, 1)},
                {x, Local.of(ElementType.INT, 4), new Longer(1, 1, 1)}
            }) {
                try {
                    cl.queue().launch(kernel, range, wrong);
                } catch (IllegalArgumentException e) {
                    System.out.println("refused " + e.getMessage().replaceFirst(", but got.*", ""));
                }
            }
            System.exit(0);
        }
    }
}
