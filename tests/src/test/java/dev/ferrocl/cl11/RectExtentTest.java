package dev.ferrocl.cl11;

import static dev.ferrocl.testing.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Extents;
import java.math.BigInteger;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RectExtentTest {
    private static long extent(
            long x, long y, long z, long width, long height, long depth, long rowPitch, long slicePitch) {
        Extents.Names names = new Extents.Names("origin", "region", "row_pitch", "slice_pitch");
        return Extents.rect(new Call("test"), x, y, z, width, height, depth, rowPitch, slicePitch, names);
    }

    @ParameterizedTest
    @CsvSource({
        "0,0,0, 4,4,1, 16,0, 52",
        "0,0,0, 64,64,1, 1024,0, 64576",
        "2,1,1, 4,2,2, 8,32, 86",
        "0,0,0, 16,4,1, 0,0, 64",
        "0,0,0, 65536,65536,1, 0,0, 4294967296"
    })
    void casesThatLwjgl2GetsWrong(
            long x, long y, long z, long width, long height, long depth, long rowPitch, long slicePitch, long end) {
        assertEquals(end, extent(x, y, z, width, height, depth, rowPitch, slicePitch));
    }

    @Property(seed = "11", tries = 5000)
    void agreesWithVisitingEveryByte(
            @ForAll @IntRange(max = 9) int x,
            @ForAll @IntRange(max = 5) int y,
            @ForAll @IntRange(max = 3) int z,
            @ForAll @IntRange(max = 6) int width,
            @ForAll @IntRange(max = 4) int height,
            @ForAll @IntRange(max = 4) int depth,
            @ForAll @IntRange(max = 8) int rowPitch,
            @ForAll @IntRange(max = 6) int sliceRows,
            @ForAll boolean ragged) {
        int slicePitch = sliceRows * (rowPitch == 0 ? width : rowPitch) + (ragged ? 1 : 0);
        Box box = new Box(x, y, z, width, height, depth, rowPitch, slicePitch);
        if (box.isValid()) {
            assertEquals(box.end(), extent(x, y, z, width, height, depth, rowPitch, slicePitch));
        } else {
            refused(
                    IllegalArgumentException.class,
                    () -> extent(x, y, z, width, height, depth, rowPitch, slicePitch),
                    "test: ");
        }
    }

    @Property(seed = "12", tries = 3000)
    void neverWrapsAround(@ForAll @LongRange(min = 0) long seed) {
        Random random = new Random(seed);
        long[] v = LongStream.generate(() -> 1 + (random.nextLong() >>> random.nextInt(24, 64)))
                .limit(6)
                .toArray();
        BigInteger rowBytes = BigInteger.valueOf(v[3]);
        BigInteger end = rowBytes.multiply(BigInteger.valueOf(v[4]))
                .multiply(BigInteger.valueOf(v[2] + v[5] - 1))
                .add(rowBytes.multiply(BigInteger.valueOf(v[1] + v[4] - 1)))
                .add(BigInteger.valueOf(v[0] + v[3]));
        if (end.bitLength() < 64) {
            assertEquals(end.longValueExact(), extent(v[0], v[1], v[2], v[3], v[4], v[5], 0, 0));
        } else {
            refused(
                    IllegalArgumentException.class,
                    () -> extent(v[0], v[1], v[2], v[3], v[4], v[5], 0, 0),
                    "more than 2^63 bytes");
        }
    }
}
