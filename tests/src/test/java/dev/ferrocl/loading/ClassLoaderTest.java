package dev.ferrocl.loading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ferrocl.internal.NativeLibrary;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import dev.ferrocl.testing.Published;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ferrocl in class loaders that come and go, as under Spark, Kotlin scripts and application servers. */
class ClassLoaderTest {
    @TempDir
    static Path application;

    /** Runs the consumer, with its kernel and callback, in class loaders of its own. */
    static final class Host {
        public static void main(String[] args) throws Exception {
            URL[] classPath = {
                Path.of(args[1]).toUri().toURL(), Path.of(args[2]).toUri().toURL()
            };
            if (args[0].equals("together")) {
                Callable<Object> run = () -> runOnce(classPath);
                ExecutorService threads = Executors.newFixedThreadPool(2);
                List<Future<Object>> runs = threads.invokeAll(List.of(run, run));
                threads.shutdown();
                for (Future<Object> done : runs) {
                    done.get();
                }
            } else {
                awaitCollection(runOnce(classPath));
                awaitCollection(runOnce(classPath));
            }
            System.out.println("copies " + Loader.mappedCopies().size());
        }

        private static WeakReference<ClassLoader> runOnce(URL[] classPath) throws Exception {
            try (URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
                loader.loadClass("consumer.Main")
                        .getMethod("main", String[].class)
                        .invoke(null, (Object) new String[0]);
                return new WeakReference<>(loader);
            }
        }

        private static void awaitCollection(WeakReference<ClassLoader> loader) throws InterruptedException {
            for (int attempt = 0; !loader.refersTo(null); attempt++) {
                if (attempt == 300) {
                    throw new AssertionError("the class loader is still reachable");
                }
                System.gc();
                Thread.sleep(100);
            }
            Thread.sleep(200); // The JVM unloads the loader's libraries on a thread of its own.
        }
    }

    @BeforeAll
    static void compileTheApplication() throws Exception {
        Path source = Published.CHECKOUT.resolve("tests/consumers/src/main/java/consumer/Main.java");
        String jar = Loader.locationOf(NativeLibrary.class).toString();
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-cp", jar, "-d", application.toString(), source.toString()));
    }

    private static ChildJvm host(String mode) throws Exception {
        assumeFalse(
                mode.equals("together") && "oclgrind".equals(System.getProperty("ferrocl.test.driver")),
                "Oclgrind is not thread-safe");
        return ChildJvm.of(
                Host.class,
                mode,
                application.toString(),
                Loader.locationOf(NativeLibrary.class).toString());
    }

    private static void assertTwoRunsOnTwoCopies(ChildJvm host) {
        Command.Result result = host.run().assertSuccess();
        String copies = OS.LINUX.isCurrentOs() ? "copies 2\n" : "copies 0\n";
        assertEquals("squares 1 4 9 16, status 0\n".repeat(2) + copies, result.stdout());
    }

    @Test
    void twoClassLoadersWorkAtOnce() throws Exception {
        assertTwoRunsOnTwoCopies(host("together"));
    }

    @Test
    void aDroppedClassLoaderIsCollectedAndItsLibraryStays() throws Exception {
        assertTwoRunsOnTwoCopies(host("in turn"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"together", "in turn"})
    void classLoadersNeverShareAnInstalledFile(String mode, @TempDir Path installed) throws Exception {
        Path library = Files.write(installed.resolve(Loader.FILE_NAME), Loader.image());
        assertTwoRunsOnTwoCopies(host(mode).property("ferrocl.native.path", library));
    }
}
