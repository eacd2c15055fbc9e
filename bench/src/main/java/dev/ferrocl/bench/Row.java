package dev.ferrocl.bench;

import java.util.ArrayList;
import java.util.List;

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
                real("raw-info", Work.INFO, 0),
                real("raw-user-event-callback", Work.USER_EVENT_CALLBACK, 0),
                real("raw-driver-callback", Work.DRIVER_CALLBACK, 0),
                real("raw-create-among-1000", Work.CREATE_BUFFER, 1000),
                real("raw-create-among-10000", Work.CREATE_BUFFER, 10_000)));
        for (int size : new int[] {64, 64 * KIB, MIB, 16 * MIB, 256 * MIB, GIB}) {
            rows.add(real("array-write-" + label(size), Work.ARRAY_WRITE, size));
            rows.add(real("array-read-" + label(size), Work.ARRAY_READ, size));
        }
        for (int size : new int[] {64, 16 * MIB, 256 * MIB}) {
            rows.add(real("direct-write-" + label(size), Work.DIRECT_WRITE, size));
            rows.add(real("direct-read-" + label(size), Work.DIRECT_READ, size));
        }
        for (String api : List.of("", "raw-")) {
            for (int size : new int[] {64, 16 * MIB}) {
                rows.add(real(api + "rect-read-" + label(size), Work.RECT_READ, size));
                rows.add(real(api + "image-write-" + label(size), Work.IMAGE_WRITE, size));
                rows.add(real(api + "map-" + label(size), Work.MAP, size));
            }
            rows.add(real(api + "wait-list-1", Work.WAIT_LIST, 1));
            rows.add(real(api + "wait-list-1000", Work.WAIT_LIST, 1000));
            for (int threads : new int[] {1, 16}) {
                rows.add(new Row(
                        api + "100-launches-" + threads + "-threads",
                        api.isEmpty() ? "objects" : "khronos",
                        Work.LAUNCH_BATCH,
                        100,
                        threads,
                        false));
            }
        }
        rows.add(real("raw-direct-write-64", Work.DIRECT_WRITE, 64));
        rows.add(real("raw-direct-read-16m", Work.DIRECT_READ, 16 * MIB));
        return rows;
    }

    private static Row idle(String name, String ours, Work work, int size) {
        return new Row(name, ours, work, size, 1, true);
    }

    private static Row real(String name, Work work, int size) {
        return new Row(name, name.startsWith("raw-") ? "khronos" : "objects", work, size, 1, false);
    }

    private static String label(int size) {
        return size >= GIB
                ? size / GIB + "g"
                : size >= MIB ? size / MIB + "m" : size >= KIB ? size / KIB + "k" : "" + size;
    }
}
