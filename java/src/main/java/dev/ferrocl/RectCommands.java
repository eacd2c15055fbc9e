package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_FLOAT;
import static dev.ferrocl.internal.Constants.CL_SIGNED_INT8;
import static dev.ferrocl.internal.Constants.CL_UNSIGNED_INT32;

import dev.ferrocl.Commands.Label;
import dev.ferrocl.Recorder.Activity;
import dev.ferrocl.internal.DeviceRange;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL11;
import dev.ferrocl.opencl.CL12;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A queue's commands on rects of buffers and images. */
final class RectCommands {
    private final Commands commands;
    private final TransferCommands transfers;

    RectCommands(Commands commands, TransferCommands transfers) {
        this.commands = commands;
        this.transfers = transfers;
    }

    void transfer(String call, DeviceBuffer<?> buffer, Rect inBuffer, Object array, Rect inArray, boolean reads) {
        ElementType<?> type = commands.usable(call, "buffer", buffer).type();
        Checks.required(call, "inBuffer", inBuffer).checkInElements(call, "inBuffer", buffer.length());
        int length = type.lengthOf(call, reads ? "target" : "data", array);
        Checks.required(call, "inArray", inArray).checkInElements(call, "inArray", length);
        inBuffer.checkSameSize(call, inArray);
        transfer(call, inBuffer.in(buffer), HostData.of(call, type, array, inArray, reads), reads);
    }

    void transfer(String call, Image image, Rect rect, Object pixels, boolean reads) {
        Checks.required(call, "rect", rect).checkInImage(call, "rect", commands.usable(call, "image", image));
        String parameter = reads ? "target" : "data";
        Scalar scalar = HostData.scalarOf(call, parameter, pixels);
        boolean floats = image.format().channelType() == CL_FLOAT;
        if (scalar != Scalar.BYTE && (floats != (scalar == Scalar.FLOAT) || scalar == Scalar.DOUBLE)) {
            throw Checks.invalid(
                    call,
                    parameter,
                    "holds " + scalar + ", but the image's channels are " + (floats ? "floats" : "integers"));
        }
        if (floats && pixels instanceof ByteBuffer bytes && bytes.order() != ByteOrder.nativeOrder()) {
            throw Checks.invalid(
                    call, parameter, "is " + bytes.order() + "; call order(ByteOrder.nativeOrder()) before filling it");
        }
        HostData given = HostData.of(call, pixels, reads);
        long sizeBytes = rect.count() * image.pixelBytes();
        if (given.sizeBytes() != sizeBytes) {
            throw Checks.invalid(
                    call,
                    parameter,
                    "has " + given.sizeBytes() + " bytes, but " + rect.count() + " pixels have " + sizeBytes);
        }
        transfer(call, rect.in(image), given, reads);
    }

    private void transfer(String call, DeviceRange range, HostData host, boolean reads) {
        if (reads) {
            transfers.read(call, range, host);
        } else {
            transfers.write(call, range, host);
        }
    }

    void copy(DeviceBuffer<?> source, Rect from, DeviceBuffer<?> target, Rect to) {
        Checks.required("copy", "from", from).checkInElements("copy", "from", source.length());
        Checks.required("copy", "to", to).checkInElements("copy", "to", target.length());
        from.checkSameSize("copy", to);
        int size = source.type().sizeBytes();
        run(
                "copy",
                Activity.COPY,
                from.count() * size,
                event -> CL11.clEnqueueCopyBufferRect(
                        commands.handle(),
                        source.handle,
                        target.handle,
                        from.origin(size),
                        to.origin(size),
                        from.region(size),
                        from.rowStep() * size,
                        from.sliceStep() * size,
                        to.rowStep() * size,
                        to.sliceStep() * size,
                        null,
                        event));
    }

    void copy(Image source, Rect from, Image target, Rect to) {
        Checks.required("copy", "from", from).checkInImage("copy", "from", commands.usable("copy", "source", source));
        Checks.required("copy", "to", to).checkInImage("copy", "to", commands.usable("copy", "target", target));
        from.checkSameSize("copy", to);
        if (!source.format().equals(target.format())) {
            throw Checks.invalid("copy", "target", "has " + target.format() + ", but source has " + source.format());
        }
        run(
                "copy",
                Activity.COPY,
                from.count() * source.pixelBytes(),
                event -> CL10.clEnqueueCopyImage(
                        commands.handle(),
                        source.handle,
                        target.handle,
                        from.origin(1),
                        to.origin(1),
                        from.region(1),
                        null,
                        event));
    }

    void copy(Image image, DeviceBuffer<?> buffer, boolean toImage) {
        commands.usable("copy", toImage ? "target" : "source", image);
        commands.usable("copy", toImage ? "source" : "target", buffer);
        if (buffer.sizeBytes() < image.sizeBytes()) {
            throw Checks.invalid(
                    "copy",
                    "the buffer",
                    "has " + buffer.sizeBytes() + " bytes, but the image has " + image.sizeBytes());
        }
        PointerBuffer region = image.bounds().region(1);
        run(
                "copy",
                Activity.COPY,
                image.sizeBytes(),
                event -> toImage
                        ? CL10.clEnqueueCopyBufferToImage(
                                commands.handle(), buffer.handle, image.handle, 0, Rect.noOrigin(), region, null, event)
                        : CL10.clEnqueueCopyImageToBuffer(
                                commands.handle(),
                                image.handle,
                                buffer.handle,
                                Rect.noOrigin(),
                                region,
                                0,
                                null,
                                event));
    }

    void fill(Image image, Record color, boolean integers) {
        int type = commands.usable("fill", "image", image).format().channelType();
        if (integers != (type >= CL_SIGNED_INT8 && type <= CL_UNSIGNED_INT32)) {
            throw Checks.invalid(
                    "fill", "color", "must be " + (integers ? "a Float4" : "an Int4") + " for " + image.format());
        }
        ByteBuffer bytes = ByteBuffer.allocate(16).order(ByteOrder.nativeOrder());
        Struct.of(Checks.required("fill", "color", color).getClass()).put(bytes, 0, color);
        run(
                "fill",
                Activity.FILL,
                image.sizeBytes(),
                event -> CL12.clEnqueueFillImage(
                        commands.handle(),
                        image.handle,
                        bytes,
                        Rect.noOrigin(),
                        image.bounds().region(1),
                        null,
                        event));
    }

    private void run(String call, Activity activity, long sizeBytes, ToIntFunction<@Nullable PointerBuffer> enqueue) {
        commands.run(
                new Label(call, activity, sizeBytes),
                Commands.NONE,
                (after, event) -> Errors.check(call, enqueue.applyAsInt(event)));
    }
}
