package dev.ferrocl.safety;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ferrocl.internal.Registry;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.safety.Mistake.Outcome;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Gives every parameter of every overload each bad argument that applies to it. */
class SweepTest extends Stage {
    private static final List<Overload> OVERLOADS = Overload.all();
    private static final Map<String, Integer> TRIED = new TreeMap<>();

    @AfterAll
    static void report() {
        int total = TRIED.values().stream().mapToInt(Integer::intValue).sum();
        System.out.println(total + " bad arguments for " + OVERLOADS.size() + " overloads: " + TRIED);
    }

    @Test
    void theTableHasEveryPublicMethod() {
        Set<Method> listed = OVERLOADS.stream().map(Overload::method).collect(Collectors.toSet());
        List<Method> missing = listed.stream()
                .map(Method::getDeclaringClass)
                .distinct()
                .flatMap(owner -> Stream.of(owner.getMethods()))
                .filter(method -> method.getName().startsWith("cl") && !listed.contains(method))
                .toList();
        assertEquals(List.of(), missing);
    }

    @TestFactory
    Stream<DynamicTest> everyBadArgument() {
        return OVERLOADS.stream()
                .map(overload -> dynamicTest(overload.toString(), () -> {
                    String[] until = overload.function().get("until").split("\\.", -1);
                    if (until.length == 1) {
                        sweep(overload, rig.device);
                        return;
                    }
                    setVersion(Integer.parseInt(until[0]), Integer.parseInt(until[1]));
                    try {
                        sweep(overload, rig.device);
                    } finally {
                        setVersion(3, 1);
                    }
                }));
    }

    private static void setVersion(int major, int minor) {
        ScriptedDriver.version(Platform.FULL, major, minor);
        Registry.forgetAdvertised();
    }

    private static void sweep(Overload overload, CLDevice device) {
        Attempt valid = attempt(overload, device, (world, arguments) -> {});
        if (valid.thrown() != null) {
            String message = String.valueOf(valid.thrown().getMessage());
            assumeFalse(message.contains("the OpenCL library does not export it"), message);
            throw new AssertionError("the valid call was refused", valid.thrown());
        }
        assertTrue(valid.reached() || isAnsweredByLoader(overload), "the valid call did not reach the driver");
        assertEquals(List.of(), ScriptedDriver.takeViolations());
        assertAll(Mistake.all(overload).stream().map(mistake -> () -> {
            TRIED.merge(mistake.name(), 1, Integer::sum);
            String label = overload.parameters().get(mistake.index()).name() + ", " + mistake.name();
            judge(label, overload, mistake, valid, attempt(overload, device, mistake.change()));
            assertEquals(List.of(), ScriptedDriver.takeViolations(), label);
        }));
    }

    private static boolean isAnsweredByLoader(Overload overload) {
        return !overload.namesPlatform()
                && (overload.function().has("of_loader")
                        || List.of("", "cl_khr_icd")
                                .contains(overload.function().get("extensions")));
    }

    private static Attempt attempt(Overload overload, CLDevice device, Mistake.Change change) {
        return World.visit(device, world -> {
            Object[] arguments = ValidArguments.of(overload, world);
            change.apply(world, arguments);
            return Attempt.make(overload, world, arguments);
        });
    }

    private static void judge(String label, Overload overload, Mistake mistake, Attempt valid, Attempt bad) {
        Outcome outcome = mistake.outcome();
        if (bad.thrown() == null) {
            assertFalse(outcome == Outcome.INVALID || outcome == Outcome.CLOSED, label + " was accepted");
            assertEquals(valid.reached(), bad.reached() || (valid.reached() && outcome == Outcome.UNCHECKED), label);
            if (outcome != Outcome.UNCHECKED) {
                assertEquals(valid.effects(), bad.effects(), label);
            }
            return;
        }
        String complaint = label + ": " + bad.thrown();
        assertNotEquals(Outcome.HARMLESS, outcome, complaint);
        assertEquals(
                outcome == Outcome.CLOSED ? IllegalStateException.class : IllegalArgumentException.class,
                bad.thrown().getClass(),
                complaint);
        assertFalse(bad.reached(), label + " reached the driver");
        String message = bad.thrown().getMessage();
        assertTrue(message.startsWith(overload.name() + ": "), complaint);
        assertTrue(
                Pattern.compile("\\b(" + String.join("|", mistake.blamed()) + ")\\b")
                                .matcher(message)
                                .find()
                        || outcome == Outcome.UNCHECKED,
                complaint);
    }
}
