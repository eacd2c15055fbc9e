package dev.ferrocl.bench;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * One comparison.
 *
 * @param ours the API of Ferrocl's that is timed
 * @param idle whether it runs on the driver that does nothing
 */
record Row(String name, String ours, Work work, int size, int threads, boolean idle) {
    private static final int KIB = 1 << 10;
    private static final int MIB = 1 << 20;
    private static final int GIB = 1 << 30;

    static List<Row> all() {
        List<Row> rows = new ArrayList<>(List.of(
                idle("launch-6-args", "objects", Work.LAUNCH, 0),
                idle("launch-bound", "objects", Work.LAUNCH_BOUND, 0),
                idle("single-call", "khronos", Work.SET_ARGUMENT, 0),
                idle("event-callback", "khronos", Work.USER_EVENT_CALLBACK, 0),
                idle("idle-raw-enqueue", "khronos", Work.ENQUEUE, 0),
                idle("idle-raw-rect-copy", "khronos", Work.RECT_READ, 64),
                real("await-kernel", Work.AWAIT_KERNEL, 0),
                real("temp-buffer-16m", Work.TEMPORARY_BUFFER, 16 * MIB),
                real("whole-job-16m", Work.JOB, 16 * MIB),
                real("raw-set-argument", Work.SET_ARGUMENT, 0),
                real("raw-user-event-callback", Work.USER_EVENT_CALLBACK, 0)));
        addSizes(rows, "", List.of(Work.ARRAY_WRITE, Work.ARRAY_READ), 64, 256 * KIB, MIB, 16 * MIB, 256 * MIB, GIB);
        for (String api : List.of("", "raw-")) {
            rows.add(real(api + "info", Work.INFO, 0));
            rows.add(real(api + "driver-callback", Work.DRIVER_CALLBACK, 0));
            for (int others : new int[] {1000, 10_000}) {
                rows.add(real(api + "create-among-" + others, Work.CREATE_BUFFER, others));
            }
            addSizes(rows, api, List.of(Work.DIRECT_WRITE, Work.DIRECT_READ), 64, MIB, 16 * MIB, 256 * MIB);
            addSizes(rows, api, List.of(Work.RECT_WRITE, Work.RECT_READ, Work.MAP), 64, MIB, 16 * MIB, GIB);
            addSizes(rows, api, List.of(Work.IMAGE_WRITE, Work.IMAGE_READ), 64, MIB, 16 * MIB, 256 * MIB);
            for (int events : new int[] {1, 30, 1000}) {
                rows.add(real(api + "wait-list-" + events, Work.WAIT_LIST, events));
            }
            for (int threads : new int[] {1, 4, 16}) {
                String name = api + "100-launches-" + threads + "-threads";
                rows.add(new Row(name, apiOf(name), Work.LAUNCH_BATCH, 100, threads, false));
            }
        }
        return rows;
    }

    private static void addSizes(List<Row> rows, String api, List<Work> works, int... sizes) {
        for (Work work : works) {
            for (int size : sizes) {
                String name = work.name().toLowerCase(Locale.ROOT).replace('_', '-');
                rows.add(real(api + name + "-" + label(size), work, size));
            }
        }
    }

    private static Row idle(String name, String ours, Work work, int size) {
        return new Row(name, ours, work, size, 1, true);
    }

    private static Row real(String name, Work work, int size) {
        return new Row(name, apiOf(name), work, size, 1, false);
    }

    private static String apiOf(String name) {
        return name.startsWith("raw-") ? "khronos" : "objects";
    }

    private static String label(int size) {
        return size >= GIB
                ? size / GIB + "g"
                : size >= MIB ? size / MIB + "m" : size >= KIB ? size / KIB + "k" : "" + size;
    }

    List<String> bindings() {
        return Stream.concat(Stream.of(ours), Binding.PEERS.stream()).toList();
    }

    /** Whether the work stays on the calling thread, and takes less than a microsecond. */
    boolean takesNanos() {
        return idle
                || EnumSet.of(Work.SET_ARGUMENT, Work.INFO, Work.CREATE_BUFFER, Work.USER_EVENT_CALLBACK)
                        .contains(work);
    }
}
