/** What {@code java -jar ferrocl.jar} runs. */
@NullMarked
package dev.ferrocl.checkup;

import org.jspecify.annotations.NullMarked;
