/** The program binary cache; see docs/program-cache.md. It runs in a cold JVM, so it avoids regexes and streams. */
@NullMarked
package dev.ferrocl.internal.cache;

import org.jspecify.annotations.NullMarked;
