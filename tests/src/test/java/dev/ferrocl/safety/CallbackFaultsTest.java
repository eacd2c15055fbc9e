package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrocl.internal.Callbacks;
import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.CallbackFault;
import dev.ferrocl.scripted.ScriptedDriver.CallbackTiming;
import dev.ferrocl.scripted.ScriptedDriver.Execution;
import dev.ferrocl.testing.Expect;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a driver does with a callback, the program's runs once, when it is due, and with the truth. */
class CallbackFaultsTest extends Stage {
    private static final String GOOD = "kernel void k() {}";
    private static final String BAD = "#error no";

    private final List<Object> heard = new CopyOnWriteArrayList<>();
    private final CLEventHandler onEvent = (event, status) -> heard.add(status);
    private final CLDestructorHandler onDestroyed = address -> heard.add(address);
    private final CLProgramHandler onBuilt =
            program -> heard.add(program.getBuildInfoInt(rig.device, CL_PROGRAM_BUILD_STATUS));

    static Stream<Arguments> misbehaviours() {
        return Stream.of(CallbackFault.values())
                .flatMap(fault -> Stream.of(CallbackTiming.values()).map(timing -> Arguments.of(fault, timing)));
    }

    private static void misbehave(CallbackFault fault, CallbackTiming timing) {
        ScriptedDriver.callbackFault(fault);
        ScriptedDriver.callbackTiming(timing);
    }

    /** Also lets the driver make the calls that it held back, which must add nothing. */
    private void expectOnly(Object... expected) {
        eventually("the callbacks have run", () -> heard.size() >= expected.length);
        ScriptedDriver.fireCallbacks();
        Callbacks.drain();
        assertEquals(List.of(expected), heard);
    }

    private CLEvent listenedCommand() {
        ScriptedDriver.execution(Execution.HELD);
        CLEvent event = marker();
        ok(clSetEventCallback(event, CL_COMPLETE, onEvent));
        return event;
    }

    @ParameterizedTest
    @MethodSource("misbehaviours")
    void aCommandThatCompletes(CallbackFault fault, CallbackTiming timing) {
        misbehave(fault, timing);
        ok(clReleaseEvent(listenedCommand()));
        expectOnly();
        ScriptedDriver.runCommands();
        expectOnly(CL_COMPLETE);
    }

    @ParameterizedTest
    @MethodSource("misbehaviours")
    void aCommandThatFails(CallbackFault fault, CallbackTiming timing) {
        misbehave(fault, timing);
        ScriptedDriver.failNextCommand(CL_OUT_OF_RESOURCES);
        CLEvent event = listenedCommand();
        expectOnly();
        ScriptedDriver.runCommands();
        ok(clSetEventCallback(event, CL_COMPLETE, onEvent));
        expectOnly(CL_OUT_OF_RESOURCES, CL_OUT_OF_RESOURCES);
    }

    @ParameterizedTest
    @MethodSource("misbehaviours")
    void aUserEvent(CallbackFault fault, CallbackTiming timing) {
        misbehave(fault, timing);
        CLEvent event = clCreateUserEvent(rig.context, null);
        ok(clSetEventCallback(event, CL_COMPLETE, onEvent));
        expectOnly();
        ok(clSetUserEventStatus(event, -7));
        expectOnly(-7);
    }

    @ParameterizedTest
    @ValueSource(ints = {CL_QUEUED, CL_COMPLETE, -99})
    void aWrongStatusIsCorrected(int reported) {
        ScriptedDriver.callbackStatus(reported);
        listenedCommand();
        ScriptedDriver.runCommands();
        expectOnly(CL_COMPLETE);
        ScriptedDriver.failNextCommand(CL_OUT_OF_RESOURCES);
        listenedCommand();
        ScriptedDriver.runCommands();
        expectOnly(CL_COMPLETE, CL_OUT_OF_RESOURCES);
    }

    @ParameterizedTest
    @MethodSource("misbehaviours")
    void buildsCompilesAndLinksCallBackOnce(CallbackFault fault, CallbackTiming timing) {
        misbehave(fault, timing);
        assertEquals(CL_BUILD_PROGRAM_FAILURE, clBuildProgram(source(BAD), rig.device, "", onBuilt));
        expectOnly(CL_BUILD_ERROR);
        heard.clear();
        assertEquals(
                CL12.CL_COMPILE_PROGRAM_FAILURE,
                CL12.clCompileProgram(source(BAD), null, "", null, (String) null, onBuilt));
        expectOnly(CL_BUILD_ERROR);
        heard.clear();
        CLProgram part = source(GOOD);
        ok(CL12.clCompileProgram(part, null, "", null, (String) null, onBuilt));
        ok(clReleaseProgram(CL12.clLinkProgram(rig.context, null, "", PointerBuffer.of(part), onBuilt, null)));
        expectOnly(CL_BUILD_SUCCESS, CL_BUILD_SUCCESS);
    }

    private CLProgram source(String text) {
        return clCreateProgramWithSource(rig.context, text, null);
    }

    @ParameterizedTest
    @EnumSource
    void doubledDestructorsRunOnceAndInOrder(CallbackTiming timing) {
        misbehave(CallbackFault.DOUBLED, timing);
        CLMem buffer = rig.buffer(4);
        CLProgram program = source(GOOD);
        Object[] addresses = {buffer.getPointer(), program.getPointer(), rig.context.getPointer()};
        ok(clSetMemObjectDestructorCallback(buffer, onDestroyed));
        ok(CL22.clSetProgramReleaseCallback(program, onDestroyed));
        ok(CL30.clSetContextDestructorCallback(rig.context, onDestroyed));
        expectOnly();
        ok(clReleaseMemObject(buffer));
        ok(clReleaseProgram(program));
        rig.close();
        ScriptedDriver.fireCallbacks();
        expectOnly(addresses);
    }

    /** Nothing else tells that the driver has done with the memory, so it is kept however late the destructor is. */
    @Test
    void aLateDestructorKeepsTheHostMemory() {
        ScriptedDriver.callbackTiming(CallbackTiming.HELD);
        WeakReference<ByteBuffer> host =
                lend(it -> ok(clReleaseMemObject(clCreateBuffer(rig.context, CL_MEM_USE_HOST_PTR, it, null))));
        Expect.survivesCollection("the host memory", host);
        ScriptedDriver.fireCallbacks();
        Expect.collected("the host memory", host);
    }

    @ParameterizedTest
    @EnumSource
    void contextMessagesStopWithTheContext(CallbackTiming timing) {
        ScriptedDriver.callbackTiming(timing);
        CLContext context = clCreateContext(null, rig.device, (CLContextHandler) (text, info) -> heard.add(text), null);
        ScriptedDriver.reportContextError(context.getPointer(), "één", new byte[] {1});
        ScriptedDriver.reportContextError(context.getPointer(), "two", new byte[0]);
        ScriptedDriver.fireCallbacks();
        expectOnly("één", "two");
        ScriptedDriver.callbackTiming(CallbackTiming.HELD);
        ScriptedDriver.reportContextError(context.getPointer(), "late", new byte[0]);
        ok(clReleaseContext(context));
        expectOnly("één", "two");
    }

    @Test
    void aRegistrationThatFailsKeepsNothingAndNeverRuns() {
        Stream.of("clSetEventCallback", "clSetMemObjectDestructorCallback", "clBuildProgram", "clEnqueueNativeKernel")
                .forEach(function -> ScriptedDriver.failNext(function, CL_OUT_OF_HOST_MEMORY));
        Expect.collected("what the callbacks captured", registerInVain());
        rig.close();
        expectOnly();
    }

    private WeakReference<Object> registerInVain() {
        Object captured = new Object();
        List<Integer> statuses = List.of(
                clSetEventCallback(marker(), CL_COMPLETE, (CLEventHandler) (event, status) -> heard.add(captured)),
                clSetMemObjectDestructorCallback(rig.buffer(4), address -> heard.add(captured)),
                clBuildProgram(source(GOOD), rig.device, "", (CLProgramHandler) program -> heard.add(captured)),
                clEnqueueNativeKernel(
                        rig.queue, (CLNativeKernelHandler) views -> heard.add(captured), null, null, null, null));
        statuses.forEach(status -> assertEquals(CL_OUT_OF_HOST_MEMORY, status));
        return new WeakReference<>(captured);
    }

    @Test
    void aNativeKernelThatFailsNeverRuns() {
        ScriptedDriver.failNextCommand(CL_OUT_OF_RESOURCES);
        ok(clEnqueueNativeKernel(rig.queue, (CLNativeKernelHandler) heard::add, null, null, null, null));
        ok(clFinish(rig.queue));
        expectOnly();
    }
}
