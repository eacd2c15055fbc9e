package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLPointer;
import dev.ferrocl.safety.Memory.Flaw;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One bad argument for one parameter.
 *
 * @param blamed the parameters of which a refusal must name one
 */
record Mistake(String name, int index, Outcome outcome, List<String> blamed, Change change) {
    /** What must become of it. */
    enum Outcome {
        INVALID,
        CLOSED,
        /** The call does just what it does with the valid argument. */
        HARMLESS,
        HARMLESS_OR_INVALID,
        /** It may be refused, and is otherwise the driver's to judge. */
        UNCHECKED
    }

    interface Change {
        void apply(World world, Object[] arguments);
    }

    static List<Mistake> all(Overload overload) {
        List<Mistake> all = new ArrayList<>();
        for (int i = 0; i < overload.parameters().size(); i++) {
            new Catalog(overload, i, all).list();
        }
        return all;
    }

    private record Catalog(Overload overload, int index, List<Mistake> all) {
        private Facts parameter() {
            return overload.parameters().get(index);
        }

        private void add(String name, Outcome outcome, Stream<String> also, BiFunction<World, Object, Object> bad) {
            List<String> blamed =
                    Stream.concat(Stream.of(parameter().name()), also).toList();
            all.add(new Mistake(name, index, outcome, blamed, (world, arguments) -> {
                arguments[index] = bad.apply(world, arguments[index]);
            }));
        }

        private void replace(String name, Outcome outcome, Function<World, Object> bad) {
            add(name, outcome, Stream.empty(), (world, valid) -> bad.apply(world));
        }

        private void element(String name, Outcome outcome, Function<World, Object> bad) {
            replace(name, outcome, world -> ValidArguments.wrap(parameter(), bad.apply(world)));
        }

        private void edit(String name, Outcome outcome, UnaryOperator<Memory> bad) {
            add(name, outcome, parameter().all("measures").stream(), (world, valid) -> bad.apply((Memory) valid));
        }

        void list() {
            Facts parameter = parameter();
            String type = parameter.type();
            if (!type.equals("int") && !type.equals("long")) {
                replace("null", parameter.has("optional") ? Outcome.UNCHECKED : Outcome.INVALID, world -> null);
            }
            if (type.endsWith("[]") && !type.equals("long[]")) {
                element("null element", Outcome.INVALID, world -> null);
            }
            if (type.endsWith("Buffer") && !parameter.role().equals("mapping")) {
                flaws(parameter);
            }
            switch (parameter.role()) {
                case "scalar" -> scalar(parameter);
                case "handle", "handles" -> handles(parameter);
                case "array", "lengths" -> numbers(parameter);
                case "struct" -> struct(parameter);
                case "color" -> edit("short", Outcome.INVALID, Memory::shortened);
                case "properties" -> properties(parameter);
                case "text", "blobs" -> text(parameter);
                case "data" -> data(parameter);
                case "mapping" -> mapping();
                case "shared" -> shared(parameter);
                default -> {}
            }
        }

        private void flaws(Facts parameter) {
            boolean lent = parameter.role().matches("data|info");
            boolean bytes = parameter.type().equals("ByteBuffer");
            // What a hand-written function copies, the spec does not say.
            Outcome unusable = overload.function().has("by_hand") ? Outcome.HARMLESS_OR_INVALID : Outcome.INVALID;
            Outcome swapped = switch (parameter.role()) {
                case "data" -> bytes && unusable == Outcome.INVALID ? Outcome.HARMLESS : unusable;
                case "info" -> asksForNumber() ? Outcome.INVALID : Outcome.HARMLESS_OR_INVALID;
                case "struct", "color", "array" -> bytes ? Outcome.INVALID : Outcome.HARMLESS;
                default -> Outcome.HARMLESS;
            };
            edit("heap", lent ? unusable : Outcome.HARMLESS, it -> it.with(Flaw.HEAP));
            edit("byte order", swapped, it -> it.with(Flaw.SWAPPED));
            edit(
                    "read-only",
                    parameter.has("written") ? Outcome.INVALID : Outcome.HARMLESS,
                    it -> it.with(Flaw.READ_ONLY));
        }

        private boolean asksForNumber() {
            return overload.parameters().stream().anyMatch(it -> it.has("query"));
        }

        private void scalar(Facts parameter) {
            boolean narrow = parameter.type().equals("int");
            if (parameter.has("non_negative")) {
                replace("negative", Outcome.INVALID, world -> ValidArguments.number(parameter, -1));
            }
            if (parameter.has("non_negative") && parameter.has("measures")) {
                add(
                        "overflowing",
                        Outcome.INVALID,
                        parameter.all("measures").stream(),
                        (world, valid) -> narrow ? (Object) Integer.MAX_VALUE : (Object) Long.MAX_VALUE);
            }
            if (overload.parameters().stream()
                    .anyMatch(it -> it.get("needs_flag").equals(parameter.name()))) {
                replace("missing flag", Outcome.INVALID, world -> (long) CL_MEM_USE_HOST_PTR);
            }
        }

        private void handles(Facts parameter) {
            String type = parameter.get("of");
            boolean addresses = parameter.type().equals("PointerBuffer");
            if (addresses) {
                edit("stray address", Outcome.CLOSED, it -> it.with(0, 0x1230));
                edit("empty", parameter.has("optional") ? Outcome.UNCHECKED : Outcome.INVALID, Memory::shortened);
                replace("released", Outcome.CLOSED, world -> {
                    CLMem doomed = (CLMem) world.create("CLMem", false);
                    long address = doomed.getPointer();
                    clReleaseMemObject(doomed);
                    return Memory.of("PointerBuffer", address);
                });
            } else if (!type.equals("CLPlatform")) {
                element("released", Outcome.CLOSED, world -> world.released(parameter));
                if (!type.equals("CLDevice")) {
                    element("never created", Outcome.CLOSED, world -> world.failed(parameter));
                }
            }
            if (parameter.has("must_be")) {
                boolean image = parameter.get("must_be").equals("Image");
                element("wrong kind", Outcome.INVALID, world -> world.create("CLMem", !image));
            }
            if (type.equals("CLDevice")) {
                foreign("other platform", world -> Stage.device(Platform.MINIMAL));
            } else if (!type.equals("CLPlatform")) {
                foreign("other context", world -> new World(world.device).object(parameter));
            }
        }

        /** Of two objects that do not belong together, either may be blamed. */
        private void foreign(String name, Function<World, Object> bad) {
            boolean device = parameter().get("of").equals("CLDevice");
            List<String> others = overload.parameters().stream()
                    .filter(it -> !it.equals(parameter()))
                    .filter(it -> it.role().matches("handles?|shared")
                            || it.type().equals("CLObject")
                            || (device && it.get("c_type").equals("cl_context_properties")))
                    .filter(it -> device || !it.get("of").equals("CLDevice"))
                    .map(Facts::name)
                    .toList();
            if (!others.isEmpty()) {
                add(
                        name,
                        Outcome.INVALID,
                        others.stream(),
                        (world, valid) -> ValidArguments.wrap(parameter(), bad.apply(world)));
            }
        }

        private void numbers(Facts parameter) {
            boolean lengths = parameter.role().equals("lengths");
            if (parameter.has("length") || lengths) {
                edit("short", Outcome.INVALID, Memory::shortened);
            }
            if (parameter.has("non_negative") || lengths) {
                edit("negative", Outcome.INVALID, it -> it.with(it.elements().length - 1, -1));
            }
            if ((parameter.has("non_negative") && parameter.has("measures")) || lengths) {
                edit("overflowing", Outcome.INVALID, it -> it.with(it.elements().length - 1, Long.MAX_VALUE));
            }
        }

        private void struct(Facts parameter) {
            if (parameter.type().equals("ByteBuffer")) {
                edit("short", Outcome.INVALID, Memory::shortened);
                for (String at : parameter.all("size_at")) {
                    edit("negative member", Outcome.INVALID, it -> it.withMember(Integer.parseInt(at), -1));
                }
                for (String at : parameter.all("handle_at")) {
                    edit("stray address", Outcome.CLOSED, it -> it.withMember(Integer.parseInt(at), 0x1230));
                }
            }
        }

        private void properties(Facts parameter) {
            edit("unterminated", Outcome.INVALID, Memory::shortened);
            if (parameter.get("c_type").equals("cl_context_properties")) {
                edit("stray address", Outcome.CLOSED, it -> it.with(1, 0x1230));
            }
        }

        private void text(Facts parameter) {
            if (parameter.type().startsWith("Char")) {
                element("inner NUL", Outcome.INVALID, world -> "a\0b");
            } else if (!parameter.get("content").matches("sources|binaries")) {
                element("unterminated", Outcome.INVALID, world -> ValidArguments.text("k"));
            }
            if (parameter.has("length") && parameter.type().endsWith("[]")) {
                add(
                        "short",
                        Outcome.INVALID,
                        Stream.empty(),
                        (world, valid) -> Array.newInstance(valid.getClass().getComponentType(), 0));
            }
        }

        private void data(Facts parameter) {
            if (parameter.type().equals("CLObject")) {
                Facts buffer = Facts.parse("name=argument of=CLMem");
                replace("released", Outcome.CLOSED, world -> world.released(buffer));
                replace("never created", Outcome.CLOSED, world -> world.failed(buffer));
                foreign("other context", world -> new World(world.device).object(buffer));
            } else if (parameter.type().endsWith("[]")) {
                element("short", Outcome.INVALID, world -> BufferUtils.createByteBuffer(1));
            } else if (!parameter.get("extent").equals("whole")
                    || overload.function().has("by_hand")) {
                edit("short", Outcome.INVALID, Memory::shortened);
            }
            if (parameter.has("used_if")) {
                all.add(new Mistake(
                        "read-only", index, Outcome.INVALID, List.of(parameter.name()), (world, arguments) -> {
                            arguments[overload.indexOf(parameter.get("used_if"))] = (long) CL_MEM_USE_HOST_PTR;
                            arguments[index] = ((Memory) arguments[index]).with(Flaw.READ_ONLY);
                        }));
            }
        }

        private void mapping() {
            replace("heap", Outcome.INVALID, world -> ByteBuffer.allocate(16));
            replace("never mapped", Outcome.INVALID, world -> BufferUtils.createByteBuffer(16));
            replace("other object", Outcome.INVALID, world -> world.map((CLMem) world.create("CLMem", false)));
        }

        private void shared(Facts parameter) {
            element("released", Outcome.CLOSED, world -> world.freed(overload));
            foreign("other context", world -> new World(world.device).allocation(overload));
            if (parameter.has("length")) {
                long tooFar = World.ALLOCATION_BYTES - ValidArguments.SIZE_BYTES + 1;
                element(
                        "short",
                        Outcome.INVALID,
                        world -> world.allocation(overload).plus(tooFar));
            }
            if (parameter.has("written")) {
                element(
                        "read-only",
                        Outcome.INVALID,
                        world -> CLPointer.of(BufferUtils.createByteBuffer(64).asReadOnlyBuffer()));
            }
        }
    }
}
