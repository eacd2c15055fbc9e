//! Platforms, devices and extension lookup.

use super::device_info::{device_value, platform_value};
use crate::driver::now;
use crate::prelude::*;
use ferrocl_driver_kit::device::{COMPUTE_UNITS, type_matches};

entries! { d;
    exported Core(1, 0) => {
        status clGetPlatformIDs(num_entries: u32, platforms: Out<usize>, num_platforms: Out<u32>)
            => platforms.list(num_entries, &d.platform_handles(), num_platforms);
        info clGetPlatformInfo(platform: Maybe<Platform>, param_name: InfoName)
            => platform_value(d.profile(), param_name);
        devices clGetDeviceIDs(platform: Maybe<Platform>, device_type: Flags)
            => d.devices_of_type(device_type)?;
        info clGetDeviceInfo(device: Device, param_name: InfoName)
            => device_value(d, device, param_name);
        address clGetExtensionFunctionAddress(func_name: Text)
            => Ok(d.extension_function(&func_name));
        status clUnloadCompiler() => Ok(());
    }
    exported Core(1, 2) => {
        address clGetExtensionFunctionAddressForPlatform(platform: Platform, func_name: Text)
            => Ok(d.extension_function(&func_name));
        status clUnloadPlatformCompiler(platform: Platform) => Ok(());
        status clRetainDevice(device: Device) => d.retain(device);
        status clReleaseDevice(device: Device) => d.release(device);
        status clCreateSubDevices(in_device: Device, properties: Properties, num_devices: u32,
            out_devices: Out<usize>, num_devices_ret: Out<u32>)
            => require(d.profile().optional_features, CL_INVALID_VALUE).and_then(|()|
                d.partition(in_device, &properties, num_devices, out_devices, num_devices_ret));
    }
    hidden Optional(2, 1) => {
        status clGetDeviceAndHostTimer(device: Device, device_timestamp: Out<usize>,
            host_timestamp: Out<usize>) => stamp(device_timestamp).and(stamp(host_timestamp));
        status clGetHostTimer(device: Device, host_timestamp: Out<usize>) => stamp(host_timestamp);
    }
    hidden Extension("cl_khr_icd") => {
        status clIcdGetPlatformIDsKHR(num_entries: u32, platforms: Out<usize>,
            num_platforms: Out<u32>)
            => platforms.list(num_entries, &d.platform_handles(), num_platforms);
    }
    hidden Extension("cl_ext_device_fission") => {
        status clRetainDeviceEXT(device: Device) => d.retain(device);
        status clReleaseDeviceEXT(device: Device) => d.release(device);
        status clCreateSubDevicesEXT(in_device: Device, properties: Properties, num_entries: u32,
            out_devices: Out<usize>, num_devices: Out<u32>)
            => d.partition(in_device, &properties, num_entries, out_devices, num_devices);
    }
}

fn stamp(target: Out<usize>) -> Outcome {
    target.set(now());
    require(!target.is_null(), CL_INVALID_VALUE)
}

impl Driver {
    fn platform_handles(&self) -> Vec<usize> {
        self.platforms.iter().map(|platform| platform.0).collect()
    }

    pub fn devices_of_type(&self, device_type: Flags) -> Outcome<Vec<usize>> {
        // Like Mesa, refuses a sign-extended CL_DEVICE_TYPE_ALL.
        require(
            (1..=u32::MAX as usize).contains(&device_type),
            CL_INVALID_DEVICE_TYPE,
        )?;
        let mut devices = self.devices();
        devices.truncate(match device_type {
            _ if device_type & CL_DEVICE_TYPE_GPU != 0 => usize::MAX,
            _ => type_matches(device_type).into(),
        });
        Ok(devices)
    }

    /// As with real drivers, a pointer says nothing of whether the platform has the extension.
    fn extension_function(&self, name: &str) -> usize {
        let entry =
            super::resolve(name).filter(|entry| matches!(entry.gate, Extension(_) | Revision(..)));
        entry
            .filter(|_| {
                !self
                    .script
                    .hidden_symbols
                    .iter()
                    .any(|hidden| hidden == name)
            })
            .map_or(0, |entry| entry.address)
    }

    fn partition(
        &mut self,
        parent: usize,
        how: &PropertyList,
        capacity: u32,
        made: Out<usize>,
        count: Out<u32>,
    ) -> Outcome {
        let units = match self.number(parent, CL_DEVICE_MAX_COMPUTE_UNITS) {
            0 => COMPUTE_UNITS as usize,
            units => units,
        };
        let key = *how.words.first().ok_or(CL_INVALID_VALUE)? as u32;
        let shares = match (key, how.values(key).unwrap_or_default()) {
            (CL_DEVICE_PARTITION_EQUALLY | CL_DEVICE_PARTITION_EQUALLY_EXT, &[each])
                if each > 0 =>
            {
                vec![each; units / each]
            }
            (CL_DEVICE_PARTITION_BY_COUNTS | CL_DEVICE_PARTITION_BY_COUNTS_EXT, counts) => {
                counts.to_vec()
            }
            (
                CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN | CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT,
                _,
            ) => vec![units / 2; 2],
            (CL_DEVICE_PARTITION_BY_NAMES_EXT, names) => vec![names.len()],
            _ => return Err(CL_INVALID_VALUE),
        };
        require(
            !shares.is_empty() && !shares.contains(&0),
            CL_DEVICE_PARTITION_FAILED,
        )?;
        require(
            shares
                .iter()
                .fold(0, |sum, share| share.saturating_add(sum))
                <= units,
            CL_INVALID_DEVICE_PARTITION_COUNT,
        )?;
        require(
            made.is_null() || capacity as usize >= shares.len(),
            CL_INVALID_VALUE,
        )?;
        count.set(shares.len() as u32);
        if !made.is_null() {
            let sub_device = |share: usize| {
                let facts = vec![
                    (CL_DEVICE_MAX_COMPUTE_UNITS, uint(share as u32)),
                    (CL_DEVICE_PARENT_DEVICE, word(parent)),
                    (CL_DEVICE_PARTITION_TYPE, words(&how.words)),
                ];
                let device = self.create(Kind::Device, Body::Plain, facts);
                self.depend(device, parent)
            };
            made.fill(&shares.into_iter().map(sub_device).collect::<Vec<_>>());
        }
        Ok(())
    }
}
