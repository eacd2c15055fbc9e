@file:DependsOn("dev.ferrocl:ferrocl:0.1.0")

import dev.ferrocl.opencl.*
import dev.ferrocl.opencl.CL10.*

CL.create()
val platform = CLPlatform.getPlatforms()!!.first()
val device = platform.getDevices(CL_DEVICE_TYPE_ALL)!!.first()
val context = CLContext.create(platform, listOf(device), null)!!
val queue = clCreateCommandQueue(context, device, 0, null)!!
val source = "kernel void square(global int *x) { x[get_global_id(0)] *= x[get_global_id(0)]; }"
val program = clCreateProgramWithSource(context, source, null)!!
Util.checkCLError(clBuildProgram(program, device, "", null))

val numbers = BufferUtils.createIntBuffer(4).put(0, intArrayOf(1, 2, 3, 4))
val buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR.toLong(), numbers, null)!!
val square = clCreateKernel(program, "square", null)!!.setArg(0, buffer)
val size = BufferUtils.createPointerBuffer(1).put(0, 4L)
Util.checkCLError(clEnqueueNDRangeKernel(queue, square, 1, null, size, null, null, null))
val status = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, numbers, null, null)

println("squares ${List(4) { numbers[it] }.joinToString(" ")}, status $status")
clReleaseContext(context)
