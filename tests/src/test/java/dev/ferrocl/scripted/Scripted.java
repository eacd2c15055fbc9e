package dev.ferrocl.scripted;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Runs tests on the {@link ScriptedDriver}. Each starts from a reset driver, and fails if it leaves
 * a violation behind.
 */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@Tag("scripted")
@ExtendWith(Scripted.Lifecycle.class)
public @interface Scripted {
    /** Resets and checks the driver around each test. */
    final class Lifecycle implements BeforeEachCallback, AfterEachCallback {
        @Override
        public void beforeEach(ExtensionContext context) {
            ScriptedDriver.reset();
        }

        @Override
        public void afterEach(ExtensionContext context) {
            List<String> violations = ScriptedDriver.violations();
            ScriptedDriver.reset();
            assertEquals(List.of(), violations, "violations seen by the scripted driver");
        }
    }
}
