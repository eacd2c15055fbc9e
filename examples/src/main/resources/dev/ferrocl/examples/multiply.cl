// c = a * b, all row by row. A work-group of TILE by TILE work-items computes one tile of c.
kernel void multiply(global const float *a, global const float *b, global float *c, int rows, int inner, int columns) {
    local float tileA[TILE][TILE], tileB[TILE][TILE];
    int column = get_global_id(0), row = get_global_id(1);
    int x = get_local_id(0), y = get_local_id(1);

    float sum = 0;
    for (int start = 0; start < inner; start += TILE) {
        // Work-items beyond an edge load zeros, since all must reach the barriers.
        tileA[y][x] = row < rows && start + x < inner ? a[row * inner + start + x] : 0;
        tileB[y][x] = column < columns && start + y < inner ? b[(start + y) * columns + column] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < TILE; k++) {
            sum += tileA[y][k] * tileB[k][x];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (row < rows && column < columns) {
        c[row * columns + column] = sum;
    }
}
