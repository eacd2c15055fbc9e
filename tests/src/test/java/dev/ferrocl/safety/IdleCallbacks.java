package dev.ferrocl.safety;

import dev.ferrocl.opencl.*;
import java.nio.ByteBuffer;

/** One of each of LWJGL 2's callback classes, doing nothing. */
final class IdleCallbacks {
    static final Object[] ALL = {
        new CLContextCallback() {
            @Override
            protected void handleMessage(String message, ByteBuffer privateInfo) {}
        },
        new CLMemObjectDestructorCallback() {
            @Override
            protected void handleMessage(long address) {}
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
        },
        new CLNativeKernel() {
            @Override
            protected void execute(ByteBuffer[] buffers) {}
        }
    };

    private IdleCallbacks() {}
}
