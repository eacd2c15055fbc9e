#define CL_TARGET_OPENCL_VERSION 300
#define CL_ENABLE_BETA_EXTENSIONS
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#include <stddef.h>
#include <stdint.h>

/* What Khronos's headers expect of Direct3D's and VA-API's. */
typedef unsigned int UINT, D3DFORMAT, DXGI_FORMAT, VASurfaceID;
typedef void *HANDLE;
typedef struct ID3D10Buffer ID3D10Buffer;
typedef struct ID3D10Texture2D ID3D10Texture2D;
typedef struct ID3D10Texture3D ID3D10Texture3D;
typedef struct ID3D11Buffer ID3D11Buffer;
typedef struct ID3D11Texture2D ID3D11Texture2D;
typedef struct ID3D11Texture3D ID3D11Texture3D;
typedef struct IDirect3DSurface9 IDirect3DSurface9;
typedef struct VAImageFormat VAImageFormat;

typedef unsigned char uchar;

#include <CL/cl.h>
#include <CL/cl_egl.h>
#include <CL/cl_ext.h>
#include <CL/cl_gl.h>
#include <CL/cl_va_api_media_sharing_intel.h>

/* This shows the struct that only Windows has. */
#ifndef _WIN32
#define _WIN32
#endif
#include <CL/cl_d3d10.h>
#include <CL/cl_d3d11.h>
#include <CL/cl_dx9_media_sharing.h>
