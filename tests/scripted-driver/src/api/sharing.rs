//! Sharing with GL, EGL, Direct3D and VA-API. Their objects are numbers that are never followed.

use super::memory::Memory;
use crate::objects::Facts;
use crate::prelude::*;
use ferrocl_driver_kit::image::{Geometry, ImageDesc, ImageFormat};

const BUFFER_SIZE: usize = 4096;
const FLAT: Option<ImageDesc> = Some(ImageDesc::flat(16, 16, 0));
const DEEP: Option<ImageDesc> = Some(ImageDesc::flat(16, 16, 0).deep(4, 0));

const GL_TEXTURE_3D: u32 = 0x806F;
/// No query has these names; they keep what `clGetGLObjectInfo` answers.
const GL_OBJECT_TYPE: u32 = u32::MAX;
const GL_OBJECT_NAME: u32 = u32::MAX - 1;
const CGL_CURRENT_DEVICE_APPLE: u32 = 0x1000_0002;
const CGL_ALL_DEVICES_APPLE: u32 = 0x1000_0003;
const GL_FORMATS: [u32; 2] = [0x8058, 0x8814];
const DXGI_FORMATS: [u32; 2] = [28, 2];
const D3D9_FORMATS: [u32; 2] = [21, 32];
/// One `VAImageFormat`: NV12, least significant byte first, 12 bits a pixel.
const VA_FORMATS: [[u32; 12]; 1] = [[
    u32::from_le_bytes(*b"NV12"),
    1,
    12,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
]];

entries! { d;
    exported Extension("cl_khr_gl_sharing") => {
        create clCreateFromGLBuffer(context: Context, flags: Flags, bufobj: u32)
            => d.share(flags, None, gl(CL_GL_OBJECT_BUFFER, bufobj));
        create clCreateFromGLRenderbuffer(context: Context, flags: Flags, renderbuffer: u32)
            => d.share(flags, FLAT, gl(CL_GL_OBJECT_RENDERBUFFER, renderbuffer));
        create clCreateFromGLTexture(context: Context, flags: Flags, target: u32, miplevel: i32,
            texture: u32)
            => d.admit(Core(1, 2)).and_then(|()| d.share_texture(flags, target == GL_TEXTURE_3D,
                target, miplevel, texture));
        create clCreateFromGLTexture2D(context: Context, flags: Flags, target: u32, miplevel: i32,
            texture: u32) => d.share_texture(flags, false, target, miplevel, texture);
        create clCreateFromGLTexture3D(context: Context, flags: Flags, target: u32, miplevel: i32,
            texture: u32) => d.share_texture(flags, true, target, miplevel, texture);
        status clGetGLObjectInfo(memobj: Mem, gl_object_type: Out<u32>, gl_object_name: Out<u32>)
            => {
            d.fact(memobj, GL_OBJECT_TYPE).or(Err(CL_INVALID_GL_OBJECT))?;
            gl_object_type.set(d.number(memobj, GL_OBJECT_TYPE) as u32);
            gl_object_name.set(d.number(memobj, GL_OBJECT_NAME) as u32);
            Ok(())
        };
        info clGetGLTextureInfo(memobj: Mem, param_name: InfoName)
            => d.fact(memobj, CL_GL_TEXTURE_TARGET).or(Err(CL_INVALID_GL_OBJECT)).and(d.fact(memobj,
                param_name));
        objects clEnqueueAcquireGLObjects() => CL_COMMAND_ACQUIRE_GL_OBJECTS;
        objects clEnqueueReleaseGLObjects() => CL_COMMAND_RELEASE_GL_OBJECTS;
    }
    hidden Extension("cl_khr_gl_sharing") => {
        info clGetGLContextInfoKHR(properties: ContextProperties, param_name: InfoName)
            => d.gl_devices(param_name, CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR,
                CL_DEVICES_FOR_GL_CONTEXT_KHR);
    }
    hidden Extension("cl_APPLE_gl_sharing") => {
        info clGetGLContextInfoAPPLE(context: Context, platform_gl_ctx: Address,
            param_name: InfoName)
            => d.gl_devices(param_name, CGL_CURRENT_DEVICE_APPLE, CGL_ALL_DEVICES_APPLE);
    }
    hidden Extension("cl_khr_gl_event") => {
        create clCreateEventFromGLsyncKHR(context: Context, sync: Address)
            => Ok(d.create_free_event(CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR, CL_COMPLETE));
    }
    hidden Extension("cl_khr_egl_event") => {
        create clCreateEventFromEGLSyncKHR(context: Context, sync: Address, display: Address)
            => Ok(d.create_free_event(CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR, CL_COMPLETE));
    }
    hidden Extension("cl_khr_egl_image") => {
        create clCreateFromEGLImageKHR(context: Context, egldisplay: Address, eglimage: Address,
            flags: Flags, properties: Properties) => d.share(flags, FLAT, Vec::new());
        objects clEnqueueAcquireEGLObjectsKHR() => CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR;
        objects clEnqueueReleaseEGLObjectsKHR() => CL_COMMAND_RELEASE_EGL_OBJECTS_KHR;
    }
    hidden Extension("cl_khr_d3d10_sharing") => {
        devices clGetDeviceIDsFromD3D10KHR(platform: Platform, d3d_device_source: u32,
            d3d_object: Address, d3d_device_set: u32) => d.devices();
        create clCreateFromD3D10BufferKHR(context: Context, flags: Flags, resource: Address)
            => d.share(flags, None, d3d10(resource, 0));
        create clCreateFromD3D10Texture2DKHR(context: Context, flags: Flags, resource: Address,
            subresource: u32) => d.share(flags, FLAT, d3d10(resource, subresource));
        create clCreateFromD3D10Texture3DKHR(context: Context, flags: Flags, resource: Address,
            subresource: u32) => d.share(flags, DEEP, d3d10(resource, subresource));
        objects clEnqueueAcquireD3D10ObjectsKHR() => CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR;
        objects clEnqueueReleaseD3D10ObjectsKHR() => CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR;
    }
    hidden Extension("cl_khr_d3d11_sharing") => {
        devices clGetDeviceIDsFromD3D11KHR(platform: Platform, d3d_device_source: u32,
            d3d_object: Address, d3d_device_set: u32) => d.devices();
        create clCreateFromD3D11BufferKHR(context: Context, flags: Flags, resource: Address)
            => d.share(flags, None, d3d11(resource, 0));
        create clCreateFromD3D11Texture2DKHR(context: Context, flags: Flags, resource: Address,
            subresource: u32) => d.share(flags, FLAT, d3d11(resource, subresource));
        create clCreateFromD3D11Texture3DKHR(context: Context, flags: Flags, resource: Address,
            subresource: u32) => d.share(flags, DEEP, d3d11(resource, subresource));
        objects clEnqueueAcquireD3D11ObjectsKHR() => CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR;
        objects clEnqueueReleaseD3D11ObjectsKHR() => CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR;
    }
    // NVIDIA's constants have the same values as the Khronos ones.
    hidden Extension("cl_nv_d3d11_sharing") => {
        devices clGetDeviceIDsFromD3D11NV(platform: Platform, d3d_device_source: u32,
            d3d_object: Address, d3d_device_set: u32) => d.devices();
        create clCreateFromD3D11BufferNV(context: Context, flags: Flags, resource: Address)
            => d.share(flags, None, d3d11(resource, 0));
        create clCreateFromD3D11Texture2DNV(context: Context, flags: Flags, resource: Address,
            subresource: u32) => d.share(flags, FLAT, d3d11(resource, subresource));
        create clCreateFromD3D11Texture3DNV(context: Context, flags: Flags, resource: Address,
            subresource: u32) => d.share(flags, DEEP, d3d11(resource, subresource));
        objects clEnqueueAcquireD3D11ObjectsNV() => CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR;
        objects clEnqueueReleaseD3D11ObjectsNV() => CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR;
    }
    hidden Extension("cl_khr_dx9_media_sharing") => {
        devices clGetDeviceIDsFromDX9MediaAdapterKHR(platform: Platform, num_media_adapters: u32,
            media_adapter_type: List<u32>[num_media_adapters],
            media_adapters: List<usize>[num_media_adapters], media_adapter_set: u32) => d.devices();
        create clCreateFromDX9MediaSurfaceKHR(context: Context, flags: Flags, adapter_type: u32,
            surface_info: List<usize>[2], plane: u32) => d.share(flags, FLAT, vec![
                (CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR, uint(adapter_type)),
                (CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR, words(&surface_info)),
                (CL_IMAGE_DX9_MEDIA_PLANE_KHR, uint(plane)),
            ]);
        objects clEnqueueAcquireDX9MediaSurfacesKHR() => CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR;
        objects clEnqueueReleaseDX9MediaSurfacesKHR() => CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR;
    }
    hidden Extension("cl_intel_dx9_media_sharing") => {
        devices clGetDeviceIDsFromDX9INTEL(platform: Platform, dx9_device_source: u32,
            dx9_object: Address, dx9_device_set: u32) => d.devices();
        create clCreateFromDX9MediaSurfaceINTEL(context: Context, flags: Flags, resource: Address,
            sharedHandle: Address, plane: u32) => d.share(flags, FLAT, vec![
                (CL_MEM_DX9_RESOURCE_INTEL, word(resource)),
                (CL_MEM_DX9_SHARED_HANDLE_INTEL, word(sharedHandle)),
                (CL_IMAGE_DX9_PLANE_INTEL, uint(plane)),
            ]);
        objects clEnqueueAcquireDX9ObjectsINTEL() => CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL;
        objects clEnqueueReleaseDX9ObjectsINTEL() => CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL;
    }
    hidden Extension("cl_intel_va_api_media_sharing") => {
        devices clGetDeviceIDsFromVA_APIMediaAdapterINTEL(platform: Platform,
            media_adapter_type: u32, media_adapter: Address, media_adapter_set: u32) => d.devices();
        create clCreateFromVA_APIMediaSurfaceINTEL(context: Context, flags: Flags,
            surface: List<u32>[1], plane: u32)
            => d.share(flags, FLAT, vec![(CL_IMAGE_VA_API_PLANE_INTEL, uint(plane))]);
        objects clEnqueueAcquireVA_APIMediaSurfacesINTEL()
            => CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL;
        objects clEnqueueReleaseVA_APIMediaSurfacesINTEL()
            => CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL;
    }
    hidden Extension("cl_intel_sharing_format_query") => {
        status clGetSupportedGLTextureFormatsINTEL(context: Context, flags: Flags, image_type: u32,
            num_entries: u32, gl_formats: Out<u32>, num_texture_formats: Out<u32>)
            => gl_formats.list(num_entries, &GL_FORMATS, num_texture_formats);
        status clGetSupportedDX9MediaSurfaceFormatsINTEL(context: Context, flags: Flags,
            image_type: u32, plane: u32, num_entries: u32, dx9_formats: Out<u32>,
            num_surface_formats: Out<u32>)
            => dx9_formats.list(num_entries, &D3D9_FORMATS, num_surface_formats);
        status clGetSupportedD3D10TextureFormatsINTEL(context: Context, flags: Flags,
            image_type: u32, num_entries: u32, d3d10_formats: Out<u32>,
            num_texture_formats: Out<u32>)
            => d3d10_formats.list(num_entries, &DXGI_FORMATS, num_texture_formats);
        status clGetSupportedD3D11TextureFormatsINTEL(context: Context, flags: Flags,
            image_type: u32, plane: u32, num_entries: u32, d3d11_formats: Out<u32>,
            num_texture_formats: Out<u32>)
            => d3d11_formats.list(num_entries, &DXGI_FORMATS, num_texture_formats);
        status clGetSupportedVA_APIMediaSurfaceFormatsINTEL(context: Context, flags: Flags,
            image_type: u32, plane: u32, num_entries: u32, va_api_formats: Out<[u32; 12]>,
            num_surface_formats: Out<u32>)
            => va_api_formats.list(num_entries, &VA_FORMATS, num_surface_formats);
    }
}

fn gl(object_type: u32, name: u32) -> Facts {
    vec![
        (GL_OBJECT_TYPE, uint(object_type)),
        (GL_OBJECT_NAME, uint(name)),
    ]
}

fn d3d10(resource: Address, subresource: u32) -> Facts {
    vec![
        (CL_MEM_D3D10_RESOURCE_KHR, word(resource)),
        (CL_IMAGE_D3D10_SUBRESOURCE_KHR, uint(subresource)),
    ]
}

fn d3d11(resource: Address, subresource: u32) -> Facts {
    vec![
        (CL_MEM_D3D11_RESOURCE_KHR, word(resource)),
        (CL_IMAGE_D3D11_SUBRESOURCE_KHR, uint(subresource)),
    ]
}

impl Driver {
    /// A stand-in for a foreign buffer, or for a foreign RGBA image of this shape.
    pub fn share(
        &mut self,
        flags: Flags,
        shape: Option<ImageDesc>,
        facts: Facts,
    ) -> Outcome<usize> {
        let memory = match shape
            .map(|desc| Geometry::new(ImageFormat::RGBA8, &desc))
            .transpose()?
        {
            Some(geometry) => Memory::zeroed(geometry.size())?.of_image(geometry),
            None => Memory::zeroed(BUFFER_SIZE)?,
        };
        Ok(self.create_memory(memory, flags, facts))
    }

    fn share_texture(
        &mut self,
        flags: Flags,
        deep: bool,
        target: u32,
        level: i32,
        texture: u32,
    ) -> Outcome<usize> {
        let (object_type, shape) = if deep {
            (CL_GL_OBJECT_TEXTURE3D, DEEP)
        } else {
            (CL_GL_OBJECT_TEXTURE2D, FLAT)
        };
        let mut facts = gl(object_type, texture);
        facts.extend([
            (CL_GL_TEXTURE_TARGET, uint(target)),
            (CL_GL_MIPMAP_LEVEL, uint(level as u32)),
            (CL_GL_NUM_SAMPLES, uint(1)),
        ]);
        self.share(flags, shape, facts)
    }

    fn gl_devices(&self, name: u32, current: u32, all: u32) -> Outcome<Vec<u8>> {
        require(name == current || name == all, CL_INVALID_VALUE)?;
        Ok(if name == all {
            words(&self.devices())
        } else {
            word(self.devices()[0])
        })
    }
}
