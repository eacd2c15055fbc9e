package dev.ferrocl.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A context's error callback, which fires any number of times until the context is gone. */
public final class ContextMessages extends Registration {
    private final BiConsumer<String, @Nullable ByteBuffer> handler;

    /** {@code function} is our trampoline, unless the program has a native callback of its own. */
    public ContextMessages(long function, BiConsumer<String, @Nullable ByteBuffer> handler) {
        super(Shape.CONTEXT_MESSAGE, function);
        this.handler = handler;
    }

    @Override
    void settle(int status, @Nullable Resource created) {
        if (created instanceof ContextState context) {
            context.afterDestroy(this::cancel);
        } else {
            cancel();
        }
    }

    @Override
    void deliver() {
        int textBytes = Bridge.reportedStatus();
        byte[] bytes = Bridge.reportedBytes();
        int privateBytes = bytes.length - textBytes;
        ByteBuffer privateInfo = privateBytes == 0
                ? null
                : ByteBuffer.allocateDirect(privateBytes)
                        .order(ByteOrder.nativeOrder())
                        .put(0, bytes, textBytes, privateBytes);
        handler.accept(new String(bytes, 0, textBytes, StandardCharsets.UTF_8), privateInfo);
    }
}
