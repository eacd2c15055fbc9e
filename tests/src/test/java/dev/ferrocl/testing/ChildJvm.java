package dev.ferrocl.testing;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Runs a main class in a JVM of its own, with this JVM's class path, environment and {@code ferrocl.*} properties. The
 * child runs under {@code -Xcheck:jni}, and a JNI warning fails the test. The JVM's own remarks go to standard error.
 */
public final class ChildJvm {
    private static final Pattern JNI_WARNING =
            Pattern.compile("in native method|WARNING: JNI|Warning: Calling other JNI");

    private final Class<?> mainClass;
    private final List<String> flags = new ArrayList<>();
    private final List<String> arguments = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();
    private final List<String> launcher = new ArrayList<>();
    private Path jdk = currentJdk();
    private Duration timeout = Command.DEFAULT_TIMEOUT;
    private boolean checksJni = true;

    private ChildJvm(Class<?> mainClass) {
        this.mainClass = mainClass;
    }

    public static ChildJvm of(Class<?> mainClass, String... arguments) {
        return new ChildJvm(mainClass).args(arguments);
    }

    public static Path currentJdk() {
        return Path.of(System.getProperty("java.home"));
    }

    /** The home of the oldest JDK that the jar runs on. Skips the test when there is none. */
    public static Path jdk17() {
        return namedJdk(17);
    }

    /** The home of the build's JDK, which the tests need not run on. Skips the test when there is none. */
    public static Path jdk25() {
        return namedJdk(25);
    }

    private static Path namedJdk(int version) {
        String home = System.getProperty("ferrocl.test.jdk" + version, "");
        assumeFalse(home.isEmpty(), "no JDK " + version + " is installed; ./dev test installs one");
        return Path.of(home);
    }

    public ChildJvm args(String... more) {
        arguments.addAll(List.of(more));
        return this;
    }

    /** Adds JVM flags. They come last, so they override the defaults, {@code -cp} included. */
    public ChildJvm flags(String... more) {
        flags.addAll(List.of(more));
        return this;
    }

    public ChildJvm property(String name, Object value) {
        return flags("-D" + name + "=" + value);
    }

    /** Sets a variable, or removes it when the value is null. */
    public ChildJvm env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public ChildJvm jdk(Path home) {
        jdk = home;
        return this;
    }

    /** Starts {@code java} through another program, whose command line is given. */
    public ChildJvm through(String... commandLine) {
        launcher.addAll(List.of(commandLine));
        return this;
    }

    public ChildJvm timeout(Duration limit) {
        timeout = limit;
        return this;
    }

    /** Leaves out {@code -Xcheck:jni}, which changes how the JVM treats signals and critical sections. */
    public ChildJvm withoutJniChecks() {
        checksJni = false;
        return this;
    }

    /** Waits for the child to end, whatever its exit code. Fails the test if it outlives the timeout. */
    public Command.Result run() {
        List<String> words = new ArrayList<>(launcher);
        if (System.getProperty("ferrocl.test.emulator") != null) {
            words.add(System.getProperty("ferrocl.test.emulator"));
        }
        words.add(jdk.resolve("bin/java").toString());
        words.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-ea", "-XX:+DisplayVMOutputToStderr"));
        words.addAll(List.of("-XX:-CreateCoredumpOnCrash", "-cp", System.getProperty("java.class.path")));
        if (checksJni) {
            words.add("-Xcheck:jni");
        }
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith("ferrocl."))
                .forEach(name -> words.add("-D" + name + "=" + System.getProperty(name)));
        words.addAll(flags);
        words.add(mainClass.getName());
        words.addAll(arguments);

        Command command = Command.of(words.toArray()).timeout(timeout);
        environment.forEach(command::env);
        Command.Result result = command.run();
        assertFalse(JNI_WARNING.matcher(result.output()).find(), result::output);
        return result;
    }
}
