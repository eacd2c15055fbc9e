package dev.ferrocl.examples;

import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Kernel;
import dev.ferrocl.Program;
import dev.ferrocl.Range;
import dev.ferrocl.Source;
import java.util.Arrays;

/** Multiplies matrices of any size, tile by tile in local memory. The kernel is the resource {@code multiply.cl}. */
public final class MatrixProduct {
    private final Context cl;
    private final Kernel kernel;
    private final int tile;

    public MatrixProduct(Context cl) {
        this.cl = cl;
        // How large a group a kernel allows is known only once it is built.
        int side = 16;
        Kernel built = build(cl, side);
        while (!fits(built, side, cl.device())) {
            built.close();
            side /= 2;
            built = build(cl, side);
        }
        kernel = built;
        tile = side;
    }

    private static Kernel build(Context cl, int tile) {
        try (Program program =
                cl.build(Source.resource(MatrixProduct.class, "multiply.cl").define("TILE", tile))) {
            return program.kernel("multiply");
        }
    }

    private static boolean fits(Kernel kernel, long tile, Device device) {
        long[] most = device.maxGroupSizes();
        return tile * tile <= kernel.maxGroupSize(device) && tile <= most[0] && tile <= most[1];
    }

    /** The product of a rows by inner matrix and an inner by columns one. All are stored row by row. */
    public float[] multiply(float[] a, float[] b, int rows, int inner, int columns) {
        if (a.length != (long) rows * inner || b.length != (long) inner * columns) {
            throw new IllegalArgumentException("multiply: a and b do not have the sizes given");
        }
        try (DeviceBuffer<float[]> left = cl.buffer(a);
                DeviceBuffer<float[]> right = cl.buffer(b);
                DeviceBuffer<float[]> product = cl.buffer(ElementType.FLOAT, Math.multiplyExact(rows, columns))) {
            Range range = Range.of(columns, rows).roundedUpToGroupsOf(tile, tile);
            cl.queue().launch(kernel, range, left, right, product, rows, inner, columns);
            return cl.queue().read(product);
        }
    }

    public static void main(String[] arguments) {
        int size = 500;
        float[] twos = new float[size * size];
        Arrays.fill(twos, 2);
        try (Context cl = Context.create()) {
            float[] square = new MatrixProduct(cl).multiply(twos, twos, size, size, size);
            System.out.printf(
                    "The square of a %d by %d matrix of twos ends in %.0f on %s.%n",
                    size, size, square[square.length - 1], cl.device().name());
        }
    }
}
