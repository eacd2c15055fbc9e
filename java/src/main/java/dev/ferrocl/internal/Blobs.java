package dev.ferrocl.internal;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of sources, names or binaries, copied to scratch with a table of pointers and one of lengths. */
public final class Blobs {
    /** What the pieces are. */
    public enum Content {
        /** Text of any length, whose byte order mark is dropped. */
        SOURCES,
        /** Text that ends with a NUL when given as bytes. */
        NAMES,
        BINARIES
    }

    private static final ByteBuffer BYTE_ORDER_MARK = StandardCharsets.UTF_8.encode("\uFEFF");

    private final int count;
    private final long address;
    private final long lengths;

    private Blobs(Call call, Content content, List<ByteBuffer> pieces, String parameter) {
        count = pieces.size();
        address = count == 0 ? 0 : call.allocate(8L * count, parameter);
        lengths = count == 0 ? 0 : call.allocate(8L * count, parameter);
        long totalBytes = 0;
        for (ByteBuffer piece : pieces) {
            if (content == Content.BINARIES && PoclBinary.isCutShort(piece)) {
                throw call.invalid(
                        parameter, "has a binary that ends too early, after " + piece.remaining() + " bytes");
            }
            totalBytes += piece.remaining() + 1L;
        }
        long start = call.allocate(totalBytes, parameter);
        ByteBuffer copies = call.scratch().slice(start, (int) totalBytes);
        for (int i = 0; i < count; i++) {
            ByteBuffer piece = content == Content.SOURCES
                    ? bareSource(pieces.get(i))
                    : pieces.get(i).duplicate();
            call.scratch().putLong(address + 8L * i, start + copies.position());
            call.scratch().putLong(lengths + 8L * i, piece.remaining());
            copies.put(piece).put((byte) 0);
        }
    }

    private static ByteBuffer bareSource(ByteBuffer source) {
        ByteBuffer bare = source.slice();
        if (bare.remaining() >= 3 && bare.slice(0, 3).equals(BYTE_ORDER_MARK)) {
            bare.position(3);
        }
        while (bare.hasRemaining() && bare.get(bare.limit() - 1) == 0) {
            bare.limit(bare.limit() - 1);
        }
        return bare;
    }

    public static Blobs of(Call call, Content content, @Nullable ByteBuffer piece, String parameter) {
        return of(call, content, piece == null ? null : new ByteBuffer[] {piece}, parameter);
    }

    public static Blobs of(Call call, Content content, @Nullable CharSequence piece, String parameter) {
        return of(call, content, piece == null ? null : new CharSequence[] {piece}, parameter);
    }

    public static Blobs of(Call call, Content content, @Nullable ByteBuffer @Nullable [] pieces, String parameter) {
        List<ByteBuffer> all = new ArrayList<>();
        for (int i = 0; pieces != null && i < pieces.length; i++) {
            ByteBuffer piece = call.required(pieces[i], parameter + "[" + i + "]");
            all.add(content == Content.NAMES ? Texts.terminated(call, piece, parameter) : piece);
        }
        return new Blobs(call, content, all, parameter);
    }

    public static Blobs of(Call call, Content content, @Nullable CharSequence @Nullable [] pieces, String parameter) {
        List<ByteBuffer> all = new ArrayList<>();
        for (int i = 0; pieces != null && i < pieces.length; i++) {
            all.add(Texts.encode(call, call.required(pieces[i], parameter + "[" + i + "]"), parameter));
        }
        return new Blobs(call, content, all, parameter);
    }

    /** Pieces that follow each other in one buffer. A text of length 0 runs to its NUL. */
    public static Blobs packed(
            Call call,
            Content content,
            ByteBuffer pieces,
            String parameter,
            LongBuffer lengths,
            String lengthsParameter) {
        Values.checkRemaining(call, lengths, 1, lengthsParameter);
        List<ByteBuffer> all = new ArrayList<>();
        ByteBuffer rest = pieces.slice();
        for (int i = lengths.position(); i < lengths.limit(); i++) {
            long length = call.nonNegative(lengths.get(i), lengthsParameter);
            if (length > rest.remaining()) {
                throw call.invalid(
                        parameter,
                        "has " + pieces.remaining() + " bytes remaining, fewer than " + lengthsParameter
                                + " adds up to");
            }
            boolean toNul = length == 0 && content != Content.BINARIES;
            ByteBuffer piece =
                    toNul ? Texts.terminated(call, rest, parameter) : rest.slice(rest.position(), (int) length);
            rest.position(rest.position() + piece.remaining() + (toNul ? 1 : 0));
            all.add(piece);
        }
        return new Blobs(call, content, all, parameter);
    }

    /** As many NUL-terminated texts, one after the other, as another list has elements. */
    public static Blobs packed(Call call, Content content, @Nullable ByteBuffer pieces, String parameter, int count) {
        return pieces == null || count == 0
                ? new Blobs(call, content, List.of(), parameter)
                : packed(call, content, pieces, parameter, LongBuffer.allocate(count), parameter);
    }

    public int count() {
        return count;
    }

    public long address() {
        return address;
    }

    public long lengths() {
        return lengths;
    }
}
