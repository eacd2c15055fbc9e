package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** The channels of an image and the type of each. C's {@code cl_image_format}. */
public final class CLImageFormat extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 8;

    /** For example {@code CL_RGBA} and {@code CL_UNORM_INT8}. */
    public CLImageFormat(int channelOrder, int channelType) {
        super(STRUCT_SIZE);
        bytes.putInt(0, channelOrder).putInt(4, channelType);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLImageFormat read(ByteBuffer source) {
        CLImageFormat format = new CLImageFormat(0, 0);
        format.fill(source);
        return format;
    }

    /** Its {@code cl_channel_order}. */
    public int getChannelOrder() {
        return bytes.getInt(0);
    }

    /** Its {@code cl_channel_type}. */
    public int getChannelType() {
        return bytes.getInt(4);
    }

    @Override
    public String toString() {
        return String.format("CLImageFormat[order=0x%X, type=0x%X]", getChannelOrder(), getChannelType());
    }
}
