/** Not API: native methods, checks, lifetimes and the delivery of callbacks. */
@NullMarked
package dev.ferrocl.internal;

import org.jspecify.annotations.NullMarked;
