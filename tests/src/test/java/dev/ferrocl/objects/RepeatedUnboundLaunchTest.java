package dev.ferrocl.objects;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.ElementType;
import dev.ferrocl.Kernel;
import dev.ferrocl.Local;
import dev.ferrocl.Range;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.testing.Expect;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The same for launches that pass every argument. */
@Scripted
class RepeatedUnboundLaunchTest extends RepeatedLaunchTest {
    @Override
    void launchWith(Range range, Object n) {
        queue.launch(kernel, range, x, n, 0f);
    }

    @Test
    void moreLocalMemoryThanTheDeviceHas() {
        Kernel sums = cl.build("kernel void sums(local float* x) {}").kernel("sums");
        Local little = Local.of(ElementType.FLOAT, 4);
        queue.launch(sums, Range.of(4), little);
        queue.launch(sums, Range.of(4), little);
        ScriptedDriver.clearCalls();
        Local much = Local.of(ElementType.FLOAT, 1 << 28);
        for (int attempt = 0; attempt < 2; attempt++) {
            Expect.refused(OpenCLException.class, () -> queue.launch(sums, Range.of(4), much), "CL_OUT_OF_RESOURCES");
        }
        assertEquals(List.of(), ScriptedDriver.calls("clEnqueueNDRangeKernel"));
    }
}
