package dev.ferrocl.testing;

import dev.ferrocl.opencl.*;
import dev.ferrocl.opencl.CLNativeKernel;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** Callbacks that do nothing. */
public final class IdleCallbacks {
    private IdleCallbacks() {}

    /** One of this class or interface, or null if it is no callback's. */
    public static Object of(Class<?> type) {
        return Stream.of(
                        (CLSVMFreeHandler) (queue, pointers) -> {},
                        new CLNativeKernel() {
                            @Override
                            protected void execute(ByteBuffer[] buffers) {}
                        },
                        new CLContextCallback() {
                            @Override
                            protected void handleMessage(String errinfo, ByteBuffer private_info) {}
                        },
                        new CLMemObjectDestructorCallback() {
                            @Override
                            protected void handleMessage(long memobj) {}
                        },
                        new CLEventCallback() {
                            @Override
                            protected void handleMessage(CLEvent event, int status) {}
                        },
                        new CLBuildProgramCallback() {
                            @Override
                            protected void handleMessage(CLProgram program) {}
                        },
                        new CLCompileProgramCallback() {
                            @Override
                            protected void handleMessage(CLProgram program) {}
                        },
                        new CLLinkProgramCallback() {
                            @Override
                            protected void handleMessage(CLProgram program) {}
                        })
                .filter(type::isInstance)
                .findFirst()
                .orElse(null);
    }
}
