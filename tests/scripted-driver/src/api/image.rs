//! Images and their transfers.

use super::memory::Memory;
use crate::prelude::*;
use crate::transfer::{Block, Span, copy, copy_now, fill};
use ferrocl_driver_kit::image::{Geometry, ImageDesc, ImageFormat};

/// Four channels of four bytes.
pub const COLOR_SIZE: usize = 16;

entries! { d;
    exported Core(1, 0) => {
        status clGetSupportedImageFormats(context: Context, flags: Flags, image_type: u32,
            num_entries: u32, image_formats: Out<ImageFormat>, num_image_formats: Out<u32>) => {
            let formats = if d.profile()
                .optional_features { ImageFormat::supported() } else { Vec::new() };
            image_formats.list(num_entries, &formats, num_image_formats)
        };
        info clGetImageInfo(image: Mem, param_name: InfoName)
            => match d.geometry(image)?.info(param_name) {
            Some(value) => Ok(value.to_vec()),
            None if param_name == CL_IMAGE_BUFFER => Ok(word(d.number(image,
                CL_MEM_ASSOCIATED_MEMOBJECT))),
            None => d.fact(image, param_name),
        };
    }
    exported Optional(1, 0) => {
        create clCreateImage2D(context: Context, flags: Flags, image_format: Format,
            image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: Address)
            => d.create_image(&[], flags, image_format, Some(ImageDesc::flat(image_width,
                image_height, image_row_pitch)), host_ptr);
        create clCreateImage3D(context: Context, flags: Flags, image_format: Format,
            image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize,
            image_slice_pitch: usize, host_ptr: Address) => {
            let desc = ImageDesc::flat(image_width, image_height, image_row_pitch).deep(image_depth,
                image_slice_pitch);
            d.create_image(&[], flags, image_format, Some(desc), host_ptr)
        };
        enqueue clEnqueueReadImage(command_queue: Queue, image: Mem, blocking_read: Bool,
            origin: Triple, region: Triple, row_pitch: usize, slice_pitch: usize, ptr: Address) => {
            let pixels = d.pixels(image, origin, region)?;
            let host = pixels.laid_out_in(Span::host(ptr)?, [row_pitch, slice_pitch])?;
            Ok(copy(CL_COMMAND_READ_IMAGE, pixels.block, host,
                pixels.region).blocking(blocking_read))
        };
        enqueue clEnqueueWriteImage(command_queue: Queue, image: Mem, blocking_write: Bool,
            origin: Triple, region: Triple, input_row_pitch: usize, input_slice_pitch: usize,
            ptr: Address) => {
            let pixels = d.pixels(image, origin, region)?;
            let host = pixels.laid_out_in(Span::host(ptr)?, [input_row_pitch, input_slice_pitch])?;
            Ok(copy(CL_COMMAND_WRITE_IMAGE, host, pixels.block,
                pixels.region).blocking(blocking_write))
        };
        enqueue clEnqueueCopyImage(command_queue: Queue, src_image: Mem, dst_image: Mem,
            src_origin: Triple, dst_origin: Triple, region: Triple)
            => d.copy_image(src_image, dst_image, src_origin, dst_origin, region);
        enqueue clEnqueueCopyImageToBuffer(command_queue: Queue, src_image: Mem, dst_buffer: Mem,
            src_origin: Triple, region: Triple, dst_offset: usize)
            => d.copy_image_to_buffer(src_image, dst_buffer, src_origin, region, dst_offset);
        enqueue clEnqueueCopyBufferToImage(command_queue: Queue, src_buffer: Mem, dst_image: Mem,
            src_offset: usize, dst_origin: Triple, region: Triple)
            => d.copy_buffer_to_image(src_buffer, dst_image, src_offset, dst_origin, region);
        map clEnqueueMapImage(command_queue: Queue, image: Mem, blocking_map: Bool,
            map_flags: Flags, origin: Triple, region: Triple, image_row_pitch: Out<usize>,
            image_slice_pitch: Out<usize>) => {
            let Pixels { geometry, block, .. } = d.pixels(image, origin, region)?;
            let slice_pitch = geometry.reported_slice_pitch();
            require(!image_row_pitch.is_null() && (slice_pitch == 0 || !image_slice_pitch.is_null()), CL_INVALID_VALUE)?;
            image_row_pitch.set(geometry.row_pitch);
            image_slice_pitch.set(slice_pitch);
            d.map(image, CL_COMMAND_MAP_IMAGE, blocking_map, block.address)
        };
    }
    exported Optional(1, 2) => {
        create clCreateImage(context: Context, flags: Flags, image_format: Format,
            image_desc: Description, host_ptr: Address)
            => d.create_image(&[], flags, image_format, image_desc, host_ptr);
        enqueue clEnqueueFillImage(command_queue: Queue, image: Mem, fill_color: Bytes[COLOR_SIZE],
            origin: Triple, region: Triple) => d.fill_image(image, &fill_color, origin, region);
    }
    hidden Optional(3, 0) => {
        create clCreateImageWithProperties(context: Context, properties: Properties, flags: Flags,
            image_format: Format, image_desc: Description, host_ptr: Address)
            => d.create_image(&properties.words, flags, image_format, image_desc, host_ptr);
    }
}

/// A checked part of an image.
struct Pixels {
    geometry: Geometry,
    block: Block,
    /// With the width in bytes.
    region: [usize; 3],
}

impl Pixels {
    /// Where the same pixels lie in linear memory with these pitches.
    fn laid_out_in(&self, span: Span, [row, slice]: [usize; 2]) -> Outcome<Block> {
        let pitches = match self.geometry.image_type {
            CL_MEM_OBJECT_IMAGE1D_ARRAY => [if slice == 0 { row } else { slice }, 0],
            _ => [row, slice],
        };
        span.block([0; 3], self.region, pitches)
    }
}

pub fn geometry_of(format: Option<ImageFormat>, desc: Option<ImageDesc>) -> Outcome<Geometry> {
    Geometry::new(
        format.ok_or(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR)?,
        &desc.ok_or(CL_INVALID_IMAGE_DESCRIPTOR)?,
    )
}

/// A fill colour as one pixel.
fn pixel(format: ImageFormat, color: &[u8]) -> Outcome<Vec<u8>> {
    require(color.len() == COLOR_SIZE, CL_INVALID_VALUE)?;
    let channels: &[usize] = match format.order {
        CL_R | CL_INTENSITY | CL_LUMINANCE | CL_DEPTH => &[0],
        CL_A => &[3],
        CL_RG => &[0, 1],
        CL_RGBA => &[0, 1, 2, 3],
        CL_BGRA => &[2, 1, 0, 3],
        _ => return Err(CL_IMAGE_FORMAT_NOT_SUPPORTED),
    };
    let encode = |channel: &usize| {
        let bits = u32::from_ne_bytes(color.as_chunks().0[*channel]);
        let scaled = |max: f32| (f32::from_bits(bits) * max).round_ties_even();
        Ok(match format.data_type {
            CL_UNORM_INT8 => vec![scaled(255.0) as u8],
            CL_UNORM_INT16 => (scaled(65535.0) as u16).to_ne_bytes().to_vec(),
            CL_UNSIGNED_INT8 | CL_SIGNED_INT8 => vec![bits as u8],
            CL_UNSIGNED_INT16 | CL_SIGNED_INT16 => (bits as u16).to_ne_bytes().to_vec(),
            CL_UNSIGNED_INT32 | CL_SIGNED_INT32 | CL_FLOAT => uint(bits),
            _ => return Err(CL_IMAGE_FORMAT_NOT_SUPPORTED),
        })
    };
    Ok(channels
        .iter()
        .map(encode)
        .collect::<Outcome<Vec<_>>>()?
        .concat())
}

impl Driver {
    pub fn geometry(&mut self, image: usize) -> Outcome<Geometry> {
        self.memory(image).image.ok_or(CL_INVALID_MEM_OBJECT)
    }

    fn pixels(&mut self, image: usize, origin: [usize; 3], region: [usize; 3]) -> Outcome<Pixels> {
        let geometry = self.geometry(image)?;
        let inside = |axis: usize| {
            region[axis] > 0 && origin[axis].saturating_add(region[axis]) <= geometry.extent[axis]
        };
        require((0..3).all(inside), CL_INVALID_VALUE)?;
        let block = Block {
            address: self.memory(image).span.address + geometry.offset_of(origin),
            steps: geometry.steps(),
        };
        Ok(Pixels {
            geometry,
            block,
            region: [region[0] * geometry.pixel_bytes, region[1], region[2]],
        })
    }

    fn create_image(
        &mut self,
        properties: &[usize],
        flags: Flags,
        format: Option<ImageFormat>,
        desc: Option<ImageDesc>,
        host_ptr: Address,
    ) -> Outcome<usize> {
        let (geometry, parent) = (
            geometry_of(format, desc)?,
            desc.map_or(0, |desc| desc.buffer),
        );
        let [width, height, depth] = geometry.extent;
        // The last row need not be padded to the pitch.
        let used = geometry.offset_of([width, height - 1, depth - 1]);
        let memory = match self.host_data(flags, host_ptr, used)? {
            _ if parent != 0 => {
                self.receive(parent, Kind::Mem, "image_desc.buffer")
                    .or(Err(CL_INVALID_IMAGE_DESCRIPTOR))?;
                Memory::over(
                    self.memory(parent)
                        .span
                        .part(0, geometry.size())
                        .or(Err(CL_INVALID_IMAGE_SIZE))?,
                )
            }
            Some(host) if flags & CL_MEM_USE_HOST_PTR != 0 => Memory::over(Span {
                size: geometry.size(),
                ..host
            }),
            host => {
                let memory = Memory::zeroed(geometry.size()).or(Err(CL_INVALID_IMAGE_SIZE))?;
                host.inspect(|host| copy_now(host.flat(), memory.span.flat(), [used, 1, 1]));
                memory
            }
        };
        let facts = vec![
            (CL_MEM_PROPERTIES, words(properties)),
            (CL_MEM_ASSOCIATED_MEMOBJECT, word(parent)),
        ];
        let image = self.create_memory(memory.of_image(geometry), flags, facts);
        Ok(if parent == 0 {
            image
        } else {
            self.depend(image, parent)
        })
    }

    pub fn copy_image(
        &mut self,
        from: usize,
        to: usize,
        from_origin: [usize; 3],
        to_origin: [usize; 3],
        region: [usize; 3],
    ) -> Outcome<Command> {
        let (from, to) = (
            self.pixels(from, from_origin, region)?,
            self.pixels(to, to_origin, region)?,
        );
        require(
            from.geometry.format == to.geometry.format,
            CL_IMAGE_FORMAT_MISMATCH,
        )?;
        Ok(copy(CL_COMMAND_COPY_IMAGE, from.block, to.block, to.region))
    }

    pub fn copy_image_to_buffer(
        &mut self,
        image: usize,
        buffer: usize,
        origin: [usize; 3],
        region: [usize; 3],
        offset: usize,
    ) -> Outcome<Command> {
        let pixels = self.pixels(image, origin, region)?;
        let to = self
            .buffer(buffer)?
            .block([offset, 0, 0], pixels.region, [0; 2])?;
        Ok(copy(
            CL_COMMAND_COPY_IMAGE_TO_BUFFER,
            pixels.block,
            to,
            pixels.region,
        ))
    }

    pub fn copy_buffer_to_image(
        &mut self,
        buffer: usize,
        image: usize,
        offset: usize,
        origin: [usize; 3],
        region: [usize; 3],
    ) -> Outcome<Command> {
        let pixels = self.pixels(image, origin, region)?;
        let from = self
            .buffer(buffer)?
            .block([offset, 0, 0], pixels.region, [0; 2])?;
        Ok(copy(
            CL_COMMAND_COPY_BUFFER_TO_IMAGE,
            from,
            pixels.block,
            pixels.region,
        ))
    }

    pub fn fill_image(
        &mut self,
        image: usize,
        color: &[u8],
        origin: [usize; 3],
        region: [usize; 3],
    ) -> Outcome<Command> {
        let pixels = self.pixels(image, origin, region)?;
        let pattern = pixel(pixels.geometry.format, color)?;
        require(
            pattern.len() == pixels.geometry.pixel_bytes,
            CL_IMAGE_FORMAT_NOT_SUPPORTED,
        )?;
        Ok(fill(
            CL_COMMAND_FILL_IMAGE,
            pattern,
            pixels.block,
            pixels.region,
        ))
    }
}
