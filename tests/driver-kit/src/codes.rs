//! The error codes and execution statuses that the drivers use.

pub const CL_SUCCESS: i32 = 0;
pub const CL_DEVICE_NOT_FOUND: i32 = -1;
pub const CL_MAP_FAILURE: i32 = -12;
pub const CL_INVALID_VALUE: i32 = -30;
pub const CL_INVALID_MEM_OBJECT: i32 = -38;
pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: i32 = -39;
pub const CL_INVALID_IMAGE_SIZE: i32 = -40;
pub const CL_INVALID_PROGRAM: i32 = -44;
pub const CL_INVALID_KERNEL_NAME: i32 = -46;
pub const CL_INVALID_KERNEL: i32 = -48;
pub const CL_INVALID_OPERATION: i32 = -59;
pub const CL_INVALID_IMAGE_DESCRIPTOR: i32 = -65;
pub const CL_BUILD_SUCCESS: i32 = 0;
pub const CL_COMPLETE: i32 = 0;
pub const CL_SUBMITTED: i32 = 2;
