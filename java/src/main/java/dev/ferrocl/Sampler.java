package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_ADDRESS_CLAMP;
import static dev.ferrocl.internal.Constants.CL_ADDRESS_CLAMP_TO_EDGE;
import static dev.ferrocl.internal.Constants.CL_ADDRESS_MIRRORED_REPEAT;
import static dev.ferrocl.internal.Constants.CL_ADDRESS_NONE;
import static dev.ferrocl.internal.Constants.CL_ADDRESS_REPEAT;
import static dev.ferrocl.internal.Constants.CL_FILTER_LINEAR;
import static dev.ferrocl.internal.Constants.CL_FILTER_NEAREST;

import dev.ferrocl.internal.Kind;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLSampler;

/** How a kernel reads an image between and beyond its pixels. */
public final class Sampler extends OpenCLObject<CLSampler> {
    /** What coordinates outside the image give. */
    public enum Addressing {
        /** Anything: the kernel stays inside. */
        NONE(CL_ADDRESS_NONE),
        /** The nearest pixel of the edge. */
        CLAMP_TO_EDGE(CL_ADDRESS_CLAMP_TO_EDGE),
        /** The border colour, which is zero. */
        CLAMP(CL_ADDRESS_CLAMP),
        /** The image again. It needs normalized coordinates. */
        REPEAT(CL_ADDRESS_REPEAT),
        /** The image mirrored. It needs normalized coordinates. */
        MIRRORED_REPEAT(CL_ADDRESS_MIRRORED_REPEAT);

        private final int code;

        Addressing(int code) {
            this.code = code;
        }
    }

    /** What coordinates between pixels give. */
    public enum Filter {
        /** The nearest pixel. */
        NEAREST,
        /** A blend of the pixels around. */
        LINEAR
    }

    private Sampler(Context context, CLSampler handle) {
        super(handle, Kind.SAMPLER, context);
    }

    static Sampler create(Context context, boolean normalized, Addressing addressing, Filter filter) {
        String call = "sampler";
        CLContext open = Checks.open(call, "the context", context);
        int edge = Checks.required(call, "addressing", addressing).code;
        int blend = Checks.required(call, "filter", filter) == Filter.LINEAR ? CL_FILTER_LINEAR : CL_FILTER_NEAREST;
        if (!normalized && (addressing == Addressing.REPEAT || addressing == Addressing.MIRRORED_REPEAT)) {
            throw Checks.invalid(call, "addressing", "is " + addressing + ", which needs a normalizedSampler");
        }
        return new Sampler(
                context,
                Checks.created(call, status -> CL10.clCreateSampler(open, normalized ? 1 : 0, edge, blend, status)));
    }

    /** Uses a {@code cl_sampler} that other code made and goes on owning. */
    public static Sampler borrow(Context context, long address) {
        return new Sampler(context, CLSampler.borrow(Checks.open("Sampler.borrow", "context", context), address));
    }

    /** Takes over the caller's reference to a {@code cl_sampler}. */
    public static Sampler adopt(Context context, long address) {
        return new Sampler(context, CLSampler.adopt(Checks.open("Sampler.adopt", "context", context), address));
    }
}
