//! Image formats and the layout of pixels in memory.

use crate::codes::*;
use crate::names::*;
use crate::reply::Value::{self, Bytes, Uint, Word};

/// `cl_image_format`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImageFormat {
    pub order: u32,
    pub data_type: u32,
}

/// `cl_image_desc`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ImageDesc {
    pub image_type: u32,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub array_size: usize,
    pub row_pitch: usize,
    pub slice_pitch: usize,
    pub mip_levels: u32,
    pub samples: u32,
    pub buffer: usize,
}

impl ImageDesc {
    /// What `clCreateImage2D` describes with its own parameters.
    pub const fn flat(width: usize, height: usize, row_pitch: usize) -> ImageDesc {
        ImageDesc {
            image_type: CL_MEM_OBJECT_IMAGE2D,
            width,
            height,
            row_pitch,
            depth: 0,
            array_size: 0,
            slice_pitch: 0,
            mip_levels: 0,
            samples: 0,
            buffer: 0,
        }
    }

    /// What `clCreateImage3D` adds to that.
    pub const fn deep(self, depth: usize, slice_pitch: usize) -> ImageDesc {
        ImageDesc {
            image_type: CL_MEM_OBJECT_IMAGE3D,
            depth,
            slice_pitch,
            ..self
        }
    }
}

impl ImageFormat {
    pub const RGBA8: ImageFormat = ImageFormat {
        order: CL_RGBA,
        data_type: CL_UNORM_INT8,
    };

    #[allow(non_upper_case_globals, reason = "OpenCL's own spelling")]
    pub fn pixel_bytes(self) -> Option<usize> {
        let channels = match self.order {
            CL_R | CL_A | CL_INTENSITY | CL_LUMINANCE | CL_DEPTH => 1,
            CL_RG | CL_RA | CL_Rx => 2,
            CL_RGB | CL_RGx | CL_sRGB => 3,
            CL_RGBA | CL_BGRA | CL_ARGB | CL_ABGR | CL_RGBx | CL_sRGBA | CL_sBGRA | CL_sRGBx => 4,
            _ => return None,
        };
        Some(match self.data_type {
            CL_UNORM_SHORT_565 | CL_UNORM_SHORT_555 => 2,
            CL_UNORM_INT_101010 | CL_UNORM_INT_101010_2 | CL_UNORM_INT_2_101010_EXT => 4,
            CL_SNORM_INT8 | CL_UNORM_INT8 | CL_SIGNED_INT8 | CL_UNSIGNED_INT8 => channels,
            CL_SNORM_INT16 | CL_UNORM_INT16 | CL_SIGNED_INT16 | CL_UNSIGNED_INT16
            | CL_HALF_FLOAT => 2 * channels,
            CL_SIGNED_INT32 | CL_UNSIGNED_INT32 | CL_FLOAT => 4 * channels,
            _ => return None,
        })
    }

    /// The formats that the drivers list as supported.
    pub fn supported() -> Vec<ImageFormat> {
        let plain = [
            CL_UNORM_INT8,
            CL_UNORM_INT16,
            CL_SIGNED_INT32,
            CL_UNSIGNED_INT8,
            CL_UNSIGNED_INT32,
            CL_FLOAT,
        ];
        let orders = [CL_RGBA, CL_RG, CL_R].into_iter();
        orders
            .flat_map(|order| plain.map(|data_type| (order, data_type)))
            .chain([(CL_BGRA, CL_UNORM_INT8), (CL_RGB, CL_UNORM_SHORT_565)])
            .map(|(order, data_type)| ImageFormat { order, data_type })
            .collect()
    }
}

/// The longest side of an image, in pixels.
pub const MAX_SIDE: usize = 1 << 16;

/// Where an image's pixels are.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub format: ImageFormat,
    pub image_type: u32,
    pub pixel_bytes: usize,
    /// The limits of the three coordinates of an origin.
    pub extent: [usize; 3],
    pub row_pitch: usize,
    pub slice_pitch: usize,
    format_bytes: [u8; 8],
}

impl Geometry {
    pub fn new(format: ImageFormat, desc: &ImageDesc) -> Result<Geometry, i32> {
        let pixel_bytes = format
            .pixel_bytes()
            .ok_or(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR)?;
        let (extent, rows) = match desc.image_type {
            CL_MEM_OBJECT_IMAGE1D | CL_MEM_OBJECT_IMAGE1D_BUFFER => ([desc.width, 1, 1], 1),
            CL_MEM_OBJECT_IMAGE1D_ARRAY => ([desc.width, desc.array_size, 1], 1),
            CL_MEM_OBJECT_IMAGE2D => ([desc.width, desc.height, 1], desc.height),
            CL_MEM_OBJECT_IMAGE2D_ARRAY => {
                ([desc.width, desc.height, desc.array_size], desc.height)
            }
            CL_MEM_OBJECT_IMAGE3D => ([desc.width, desc.height, desc.depth], desc.height),
            _ => return Err(CL_INVALID_IMAGE_DESCRIPTOR),
        };
        if extent.iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
            return Err(CL_INVALID_IMAGE_SIZE);
        }
        let pitch = |given: usize, least: usize| match given {
            0 => Ok(least),
            _ if (least..1 << 40).contains(&given) => Ok(given),
            _ => Err(CL_INVALID_IMAGE_DESCRIPTOR),
        };
        let row_pitch = pitch(desc.row_pitch, desc.width * pixel_bytes)?;
        let slice_pitch = pitch(desc.slice_pitch, row_pitch * rows)?;
        let mut format_bytes = [0; 8];
        format_bytes[..4].copy_from_slice(&format.order.to_ne_bytes());
        format_bytes[4..].copy_from_slice(&format.data_type.to_ne_bytes());
        Ok(Geometry {
            format,
            image_type: desc.image_type,
            pixel_bytes,
            extent,
            row_pitch,
            slice_pitch,
            format_bytes,
        })
    }

    /// The bytes that one step of the second and of the third coordinate skip.
    pub fn steps(&self) -> [usize; 2] {
        match self.image_type {
            CL_MEM_OBJECT_IMAGE1D_ARRAY => [self.slice_pitch; 2],
            _ => [self.row_pitch, self.slice_pitch],
        }
    }

    pub fn offset_of(&self, [x, y, z]: [usize; 3]) -> usize {
        x * self.pixel_bytes + y * self.steps()[0] + z * self.steps()[1]
    }

    fn slices(&self) -> Option<usize> {
        match self.image_type {
            CL_MEM_OBJECT_IMAGE1D_ARRAY => Some(self.extent[1]),
            CL_MEM_OBJECT_IMAGE2D_ARRAY | CL_MEM_OBJECT_IMAGE3D => Some(self.extent[2]),
            _ => None,
        }
    }

    pub fn size(&self) -> usize {
        self.slices()
            .map_or(self.row_pitch * self.extent[1], |slices| {
                self.slice_pitch.saturating_mul(slices)
            })
    }

    /// OpenCL reports zero for an image that has no slices.
    pub fn reported_slice_pitch(&self) -> usize {
        self.slices().map_or(0, |_| self.slice_pitch)
    }

    pub fn info(&self, name: u32) -> Option<Value<'_>> {
        let only = |types: &[u32], value| {
            Word(if types.contains(&self.image_type) {
                value
            } else {
                0
            })
        };
        Some(match name {
            CL_IMAGE_FORMAT => Bytes(&self.format_bytes),
            CL_IMAGE_ELEMENT_SIZE => Word(self.pixel_bytes),
            CL_IMAGE_ROW_PITCH => Word(self.row_pitch),
            CL_IMAGE_SLICE_PITCH => Word(self.reported_slice_pitch()),
            CL_IMAGE_WIDTH => Word(self.extent[0]),
            CL_IMAGE_HEIGHT => only(
                &[
                    CL_MEM_OBJECT_IMAGE2D,
                    CL_MEM_OBJECT_IMAGE2D_ARRAY,
                    CL_MEM_OBJECT_IMAGE3D,
                ],
                self.extent[1],
            ),
            CL_IMAGE_DEPTH => only(&[CL_MEM_OBJECT_IMAGE3D], self.extent[2]),
            CL_IMAGE_ARRAY_SIZE => only(
                &[CL_MEM_OBJECT_IMAGE1D_ARRAY, CL_MEM_OBJECT_IMAGE2D_ARRAY],
                self.slices().unwrap_or(0),
            ),
            CL_IMAGE_NUM_MIP_LEVELS | CL_IMAGE_NUM_SAMPLES => Uint(0),
            _ => return None,
        })
    }
}
