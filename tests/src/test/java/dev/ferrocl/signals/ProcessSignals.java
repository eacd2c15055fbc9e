package dev.ferrocl.signals;

import static org.junit.jupiter.api.Assertions.fail;

import dev.ferrocl.testing.Command;
import java.lang.reflect.Proxy;
import java.util.concurrent.CountDownLatch;

/** Sends signals to this JVM, and handles them as an application would. */
final class ProcessSignals {
    static final String HOOK_RAN = "the shutdown hook ran";

    private ProcessSignals() {}

    static void send(String signal) {
        Command.of("sh", "-c", "kill -s $0 $1", signal, ProcessHandle.current().pid())
                .run();
    }

    static void shutDownBy(String signal) throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(HOOK_RAN)));
        send(signal);
        Thread.sleep(30_000);
        fail("SIG" + signal + " did not end the JVM");
    }

    /** The latch opens when the signal arrives. Reflection avoids a javac warning that cannot be suppressed. */
    static CountDownLatch handle(String signal) throws ReflectiveOperationException {
        var arrived = new CountDownLatch(1);
        Class<?> signalClass = Class.forName("sun.misc.Signal");
        Class<?> handlerClass = Class.forName("sun.misc.SignalHandler");
        Object handler = Proxy.newProxyInstance(
                ProcessSignals.class.getClassLoader(), new Class<?>[] {handlerClass}, (proxy, method, arguments) -> {
                    arrived.countDown();
                    return null;
                });
        signalClass
                .getMethod("handle", signalClass, handlerClass)
                .invoke(null, signalClass.getConstructor(String.class).newInstance(signal), handler);
        return arrived;
    }
}
