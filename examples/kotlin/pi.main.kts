#!/usr/bin/env kotlin
// Sums Leibniz's series for pi on a device.
// From a checkout, first: ./dev publish --host-only && mkdir -p ~/.m2/repository && cp -r build/repo/dev ~/.m2/repository
@file:DependsOn("dev.ferrocl:ferrocl:0.1.0")
@file:DependsOn("org.jetbrains.kotlinx:kotlinx-coroutines-core-jvm:1.10.2")

import dev.ferrocl.*
import kotlinx.coroutines.*
import kotlinx.coroutines.future.await

val source = """
    kernel void leibniz(global float *sums, int first, int terms) {
        int start = first + get_global_id(0) * terms;
        float sum = 0;
        for (int k = start + terms - 1; k >= start; k--) {
            sum += (k % 2 ? -4.0f : 4.0f) / (2 * k + 1);
        }
        sums[get_global_id(0)] = sum;
    }
"""
val items = 256
val terms = 100
val group = 16

/** Suspends, and blocks no thread, until the device has summed one stretch of the series. */
suspend fun Context.sumFrom(kernel: Kernel, first: Int): Double =
    newQueue().use { queue ->
        buffer(ElementType.FLOAT, items).use { sums ->
            queue.launch(kernel, Range.of(items).inGroupsOf(group), sums, first, terms)
            queue.readAsync(sums).await().sumOf { it.toDouble() }
        }
    }

val device = Device.best { it.maxGroupSize() >= group }

Context.create(device).use { cl ->
    val leibniz = cl.build(source).kernel("leibniz")
    val pi = runBlocking {
        List(4) { part -> async { cl.sumFrom(leibniz, part * items * terms) } }.awaitAll().sum()
    }
    println("pi is about ${"%.4f".format(java.util.Locale.ROOT, pi)} on ${device.name()}")
}
