package dev.ferrocl.coverage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs with the default driver's tests, but not while the records are being made. */
@Tag("records")
class CoverageTest {
    @Test
    void everyFunctionRanSomewhere() throws IOException {
        assertEquals(
                List.of(),
                new CoveragePage(CoveragePage.records()).ranNowhere(),
                "Test these, then run ./dev test-drivers");
    }

    @Test
    void thePageShowsTheRecords() throws IOException {
        assertEquals(
                new CoveragePage(CoveragePage.records()).text().lines().toList(),
                Files.readAllLines(CoveragePage.file()),
                "Run ./dev gradle :tests:coveragePage");
    }

    @Test
    void tellsRealFromScriptedFromNowhere(@TempDir Path records) throws IOException {
        Files.write(records.resolve("pocl3.txt"), List.of("CL11.clCreateUserEvent"));
        Files.write(records.resolve("scripted.txt"), List.of("CL11.clCreateUserEvent", "CL11.clCreateSubBuffer"));
        CoveragePage page = new CoveragePage(records);
        assertTrue(page.text().contains("| OpenCL 1.1 | `CL11` | 8 | 1 | 1 | 2 |\n"), page::text);
        assertTrue(page.text().contains("| OpenCL 1.1 | `CL11` | `clCreateSubBuffer` |\n"), page::text);
        assertEquals(
                6,
                page.ranNowhere().stream().filter(it -> it.startsWith("CL11.")).count());
    }
}
