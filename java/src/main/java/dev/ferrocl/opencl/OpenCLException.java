package dev.ferrocl.opencl;

/** An error of the driver's, or the lack of a driver. */
public class OpenCLException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The OpenCL error code, or 0. */
    private final int errorCode;

    /** Has no message. */
    public OpenCLException() {
        errorCode = 0;
    }

    /** Has no error code. */
    public OpenCLException(String message) {
        this(message, 0);
    }

    /** Has an OpenCL error code. */
    public OpenCLException(String message, int errorCode) {
        super(message);
        this.errorCode = errorCode;
    }

    /** Has a cause. */
    public OpenCLException(String message, Throwable cause) {
        super(message, cause);
        errorCode = 0;
    }

    /** Has only a cause. */
    public OpenCLException(Throwable cause) {
        super(cause);
        errorCode = 0;
    }

    /** The OpenCL error code, or 0 if the driver gave none. */
    public int errorCode() {
        return errorCode;
    }
}
