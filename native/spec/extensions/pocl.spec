/// Tells the driver how much of a buffer is in use, so that it moves no more.
class POCLContentSize extension cl_pocl_content_size;

/// Names a buffer that holds how many bytes of another are in use, so that PoCL moves only those.
cl_int clSetContentSizeBufferPoCL(cl_mem buffer [buffer], cl_mem content_size_buffer [buffer]);
