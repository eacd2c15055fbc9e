/** Lets kernels work on OpenGL buffers and textures. Start at {@link dev.ferrocl.gl.OpenGL}. */
@NullMarked
package dev.ferrocl.gl;

import org.jspecify.annotations.NullMarked;
