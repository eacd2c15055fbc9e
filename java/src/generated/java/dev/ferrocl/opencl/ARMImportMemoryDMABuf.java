// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Imports a Linux dma-buf. Needs {@code cl_arm_import_memory_dma_buf}. */
public final class ARMImportMemoryDMABuf {
    private ARMImportMemoryDMABuf() {}

    /** A {@code cl_import_properties_arm}. */
    public static final int CL_IMPORT_TYPE_DMA_BUF_ARM = 0x40B4;

    /** A {@code cl_import_properties_arm}. */
    public static final int CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM = 0x41E3;
}
