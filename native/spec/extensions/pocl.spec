/// Tells the driver how much of a buffer is in use, so that it moves no more.
class POCLContentSize extension cl_pocl_content_size;
