package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_INVALID_ARG_SIZE;
import static dev.ferrocl.internal.Constants.CL_KERNEL_ARG_ACCESS_NONE;
import static dev.ferrocl.internal.Constants.CL_KERNEL_ARG_ACCESS_QUALIFIER;
import static dev.ferrocl.internal.Constants.CL_KERNEL_ARG_ADDRESS_LOCAL;
import static dev.ferrocl.internal.Constants.CL_KERNEL_ARG_ADDRESS_PRIVATE;
import static dev.ferrocl.internal.Constants.CL_KERNEL_ARG_ADDRESS_QUALIFIER;
import static dev.ferrocl.internal.Constants.CL_KERNEL_ARG_NAME;
import static dev.ferrocl.internal.Constants.CL_KERNEL_ARG_TYPE_NAME;
import static dev.ferrocl.internal.Constants.CL_KERNEL_ARG_TYPE_PIPE;
import static dev.ferrocl.internal.Constants.CL_KERNEL_ARG_TYPE_QUALIFIER;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_HOST_MEMORY;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_RESOURCES;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.opencl.OpenCLException;

/**
 * A parameter of a kernel, as far as the driver tells.
 *
 * @param name its name, or empty if unknown
 * @param typeName its type in OpenCL C, or empty if unknown
 * @param sizeBytes the size of a value, or 0 if unknown
 */
public record KernelParameter(String name, String typeName, Takes takes, int sizeBytes) {
    /** What may be passed. */
    public enum Takes {
        VALUE("a value"),
        BUFFER("a buffer"),
        LOCAL("a size of local memory"),
        IMAGE("an image"),
        SAMPLER("a sampler"),
        PIPE("a pipe"),
        QUEUE("a device queue"),
        /** Known only to be a handle. */
        OBJECT("a memory object or a sampler"),
        /** Not yet probed. */
        UNKNOWN("something unknown"),
        /** The driver does not tell it from a handle. */
        ANYTHING("a value or an object");

        private final String description;

        Takes(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }

    static KernelParameter query(KernelState kernel, int index) {
        if (kernel.support().has(Entries.clGetKernelArgInfo)) {
            try {
                return declared(
                        info(kernel, index, CL_KERNEL_ARG_NAME).text(),
                        info(kernel, index, CL_KERNEL_ARG_TYPE_NAME).text().strip(),
                        info(kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER).intNumber(),
                        info(kernel, index, CL_KERNEL_ARG_ACCESS_QUALIFIER).intNumber(),
                        info(kernel, index, CL_KERNEL_ARG_TYPE_QUALIFIER).number());
            } catch (OpenCLException failure) {
                if (failure.errorCode() == CL_OUT_OF_HOST_MEMORY || failure.errorCode() == CL_OUT_OF_RESOURCES) {
                    throw failure;
                }
            }
        }
        return new KernelParameter("", "", Takes.UNKNOWN, 0);
    }

    private static Info info(KernelState kernel, int index, int name) {
        long function = kernel.function(Entries.clGetKernelArgInfo);
        return new Info(
                "clGetKernelArgInfo",
                name,
                (size, value, sizeRet) ->
                        Native.clGetKernelArgInfo(function, kernel.address, index, name, size, value, sizeRet));
    }

    private static KernelParameter declared(String name, String type, int space, int access, long qualifiers) {
        boolean pointer = type.endsWith("*");
        BuiltInType builtIn = BuiltInType.named(type);
        Takes takes;
        if ((qualifiers & CL_KERNEL_ARG_TYPE_PIPE) != 0) {
            takes = Takes.PIPE;
        } else if (type.contains("image") && type.matches("(__\\w+ )?image\\dd\\w*_t")) {
            takes = Takes.IMAGE;
        } else if (type.equals("sampler_t")) {
            takes = Takes.SAMPLER;
        } else if (type.equals("queue_t")) {
            takes = Takes.QUEUE;
        } else if (space == CL_KERNEL_ARG_ADDRESS_LOCAL) {
            takes = Takes.LOCAL;
        } else if (space != CL_KERNEL_ARG_ADDRESS_PRIVATE) {
            // A typedef can hide an image, which only its access qualifier gives away.
            takes = pointer || access == CL_KERNEL_ARG_ACCESS_NONE ? Takes.BUFFER : Takes.OBJECT;
        } else {
            // A typedef can hide a sampler.
            takes = builtIn != null || type.startsWith("struct ") ? Takes.VALUE : Takes.UNKNOWN;
        }
        return new KernelParameter(
                name, type, takes, takes == Takes.VALUE && builtIn != null ? builtIn.sizeBytes() : 0);
    }

    /** Learns what the parameter takes from which null values the driver accepts. This overwrites the argument. */
    KernelParameter probe(KernelState kernel, int index) {
        if (!typeName.isEmpty() && Quirk.READS_NULL_VALUES.affects(kernel)) {
            return new KernelParameter(name, typeName, Takes.VALUE, 0);
        }
        long function = kernel.function(Entries.clSetKernelArg);
        Takes found;
        if (isAccepted(Native.clSetKernelArg(function, kernel.address, index, 8, 0))) {
            boolean anySize = isAccepted(Native.clSetKernelArg(function, kernel.address, index, 16, 0));
            boolean takesValue = anySize && isAccepted(Bridge.setKernelArgBits(function, kernel.address, index, 0, 8));
            found = takesValue ? Takes.ANYTHING : anySize ? Takes.LOCAL : Takes.OBJECT;
        } else {
            int status = Bridge.setKernelArgBits(function, kernel.address, index, 0, 8);
            found = isAccepted(status) ? Takes.ANYTHING : status == CL_INVALID_ARG_SIZE ? Takes.VALUE : Takes.OBJECT;
        }
        return new KernelParameter(name, typeName, found, 0);
    }

    private static boolean isAccepted(int status) {
        if (status == CL_OUT_OF_HOST_MEMORY || status == CL_OUT_OF_RESOURCES) {
            Errors.check("clSetKernelArg", status);
        }
        return status == CL_SUCCESS;
    }

    /** For messages: {@code argument 0 (float* x)}. */
    public String describe(int index) {
        String declaration = (typeName + " " + name).strip();
        return "argument " + index + (declaration.isEmpty() ? "" : " (" + declaration + ")");
    }
}
