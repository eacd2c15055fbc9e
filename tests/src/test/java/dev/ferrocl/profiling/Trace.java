package dev.ferrocl.profiling;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A trace file as a strict JSON parser reads it. Times are in nanoseconds. */
record Trace(List<Slice> slices) {
    record Slice(String name, String category, String process, String track, long start, long end, long bytes) {}

    static Trace read(Path file) throws IOException {
        JsonObject root;
        try (Reader text = Files.newBufferedReader(file)) {
            root = new GsonBuilder().setStrictness(Strictness.STRICT).create().fromJson(text, JsonObject.class);
        }
        Map<String, String> names = new HashMap<>();
        List<Slice> slices = new ArrayList<>();
        for (JsonElement element : root.getAsJsonArray("traceEvents")) {
            JsonObject event = element.getAsJsonObject();
            JsonObject args = event.getAsJsonObject("args");
            String name = event.get("name").getAsString();
            String process = "process_name " + event.get("pid") + " 0";
            String thread = " " + event.get("pid") + " " + event.get("tid");
            if (event.get("ph").getAsString().equals("M")) {
                names.put(name + thread, args.get("name").getAsString());
                continue;
            }
            assertEquals("X", event.get("ph").getAsString());
            long start = nanos(event, "ts");
            slices.add(new Slice(
                    name,
                    event.get("cat").getAsString(),
                    names.get(process),
                    names.get("thread_name" + thread),
                    start,
                    start + nanos(event, "dur"),
                    args != null && args.has("bytes") ? args.get("bytes").getAsLong() : 0));
        }
        return new Trace(slices);
    }

    private static long nanos(JsonObject event, String field) {
        return event.get(field).getAsBigDecimal().movePointRight(3).longValueExact();
    }

    List<Slice> named(String name) {
        return slices.stream().filter(slice -> slice.name.equals(name)).toList();
    }

    Slice only(String name) {
        assertEquals(1, named(name).size(), () -> name + " in " + slices);
        return named(name).get(0);
    }

    List<Slice> on(String track) {
        return slices.stream().filter(slice -> slice.track.equals(track)).toList();
    }
}
