// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Memory imported as a Linux dma-buf. Needs {@code cl_khr_external_memory_dma_buf}. */
public final class KHRExternalMemoryDMABuf {
    private KHRExternalMemoryDMABuf() {}

    /** A {@code cl_external_memory_handle_type_khr}. */
    public static final int CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR = 0x2067;
}
