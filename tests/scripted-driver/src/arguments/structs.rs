//! Property lists and structs, which the log keeps as lists of numbers.

use super::pointers::pointer_type;
use super::{Parameter, read};
use crate::prelude::{Driver, Outcome};
use crate::record::Contents;
use ferrocl_driver_kit::codes::*;
use ferrocl_driver_kit::image::{ImageDesc, ImageFormat};
use ferrocl_driver_kit::names::*;

/// A property list as the caller wrote it, terminators included. Empty for a null pointer.
#[derive(Clone, Default)]
pub struct PropertyList {
    pub words: Vec<usize>,
    /// Each key with its value, or with the items of its nested list.
    entries: Vec<(usize, Vec<usize>)>,
}

impl PropertyList {
    fn read(address: usize) -> PropertyList {
        let (mut words, mut entries) = (Vec::new(), Vec::new());
        let mut next = || {
            let word = *read::<usize>(address + 8 * words.len(), 1).first()?;
            words.push(word);
            Some(word)
        };
        while let Some(key) = next().filter(|key| *key != 0) {
            let mut until = |end| {
                std::iter::from_fn(&mut next)
                    .take_while(|word| *word != end)
                    .collect()
            };
            let values = match key as u32 {
                CL_DEVICE_PARTITION_BY_NAMES_EXT => until(usize::MAX),
                CL_DEVICE_PARTITION_BY_COUNTS
                | CL_DEVICE_PARTITION_BY_COUNTS_EXT
                | CL_MEM_DEVICE_HANDLE_LIST_KHR
                | CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR
                | CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR => until(0),
                _ => next().into_iter().collect(),
            };
            entries.push((key, values));
        }
        PropertyList { words, entries }
    }

    pub fn values(&self, key: u32) -> Option<&[usize]> {
        self.entries
            .iter()
            .find(|entry| entry.0 == key as usize)
            .map(|entry| entry.1.as_slice())
    }

    pub fn get(&self, key: u32) -> Option<usize> {
        self.values(key)?.first().copied()
    }
}

pointer_type! {
    Properties(address, length) records Contents::Numbers(PropertyList::read(address).words),
    gives PropertyList = Ok(PropertyList::read(address))
}

/// Properties that may name the call's platform.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct ContextProperties(pub usize);

impl Parameter for ContextProperties {
    type Value = PropertyList;

    fn raw(self) -> usize {
        self.0
    }

    fn contents(self, length: usize, driver: &Driver) -> Contents {
        Properties(self.0).contents(length, driver)
    }

    fn receive(self, _: usize, name: &str, driver: &mut Driver) -> Outcome<PropertyList> {
        let properties = PropertyList::read(self.0);
        if let Some(platform) = properties.get(CL_CONTEXT_PLATFORM) {
            super::Platform(platform).receive(0, name, driver)?;
        }
        Ok(properties)
    }
}

pointer_type! {
    Format(address, length) records Contents::Numbers(read::<u32>(address, 2).into_iter().map(u32::raw).collect()),
    gives Option<ImageFormat> = Ok(read(address, 1).pop())
}

fn fields(desc: ImageDesc) -> [usize; 10] {
    let ImageDesc {
        image_type,
        width,
        height,
        depth,
        array_size,
        row_pitch,
        slice_pitch,
        mip_levels,
        samples,
        buffer,
    } = desc;
    [
        image_type.raw(),
        width,
        height,
        depth,
        array_size,
        row_pitch,
        slice_pitch,
        mip_levels.raw(),
        samples.raw(),
        buffer,
    ]
}

pointer_type! {
    Description(address, length) records Contents::Numbers(read(address, 1).into_iter().flat_map(fields).collect()),
    gives Option<ImageDesc> = Ok(read(address, 1).pop())
}

/// The fields of `cl_mem_ion_host_ptr`, `cl_mem_android_native_buffer_host_ptr` or their header.
fn extended_host_fields(address: usize) -> Vec<usize> {
    let mut fields: Vec<usize> = read::<u32>(address, 2).into_iter().map(u32::raw).collect();
    match fields
        .first()
        .map(|allocation_type| *allocation_type as u32)
    {
        Some(CL_MEM_ION_HOST_PTR_QCOM) => fields.extend([
            read::<i32>(address + 8, 1)[0].raw(),
            read(address + 16, 1)[0],
        ]),
        Some(CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM) => {
            fields.extend(read::<usize>(address + 8, 1))
        }
        _ => {}
    }
    fields
}

/// Records a `host_ptr` whose meaning the flags decide.
pub fn host_contents(address: usize, flags: usize, size: usize, driver: &Driver) -> Contents {
    if flags & CL_MEM_EXT_HOST_PTR_QCOM != 0 {
        Contents::Numbers(extended_host_fields(address))
    } else {
        super::Source(address).contents(size, driver)
    }
}

pointer_type! {
    /// A `cl_buffer_region`.
    Region(address, length) records Contents::Numbers(read(address, 2)),
    gives [usize; 2] = read(address, 2).try_into().or(Err(CL_INVALID_VALUE))
}
