package dev.ferrocl.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The one JMH benchmark: some work through some binding. */
@State(Scope.Thread)
public class Operation {
    @Param("objects")
    public String binding;

    @Param("LAUNCH")
    public String work;

    @Param("0")
    public int size;

    private Binding chosen;
    private Runnable operation;

    @Setup
    public void prepare() {
        chosen = Binding.named(binding);
        operation = chosen.prepare(Work.valueOf(work), size);
    }

    @Benchmark
    public void run() {
        operation.run();
    }

    @TearDown
    public void close() {
        chosen.close();
    }
}
