package dev.ferrocl.checkup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrocl.internal.Foreign;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Retraces how the ICD loader looks for drivers, since it passes over a broken one in silence. */
final class DriverFiles {
    private static final int LONGEST_PATH_BYTES = 4096;

    record Finding(boolean broken, String text) {}

    private final List<Finding> findings = new ArrayList<>();

    private DriverFiles() {}

    static List<Finding> findings() {
        String system = System.getProperty("os.name", "");
        if (system.startsWith("Windows")) {
            return List.of(new Finding(
                    false,
                    "Drivers register with their display adapter, or under"
                            + " HKEY_LOCAL_MACHINE\\SOFTWARE\\Khronos\\OpenCL\\Vendors."));
        }
        return system.startsWith("Mac") ? List.of() : new DriverFiles().search();
    }

    private List<Finding> search() {
        for (String library : variable("OCL_ICD_FILENAMES", "").split(":", -1)) {
            if (!library.isEmpty()) {
                checkLibrary("OCL_ICD_FILENAMES", library);
            }
        }
        String folder = variable("OPENCL_VENDOR_PATH", "/etc/OpenCL/vendors");
        String chosen = variable("OCL_ICD_VENDORS", "");
        if (chosen.isEmpty()) {
            checkFolder(new File(folder));
            return findings;
        }
        findings.add(new Finding(false, "OCL_ICD_VENDORS is " + chosen + ", which takes the place of " + folder + "."));
        File place = new File(chosen);
        if (place.isDirectory() || chosen.endsWith("/")) {
            checkFolder(place);
        } else if (chosen.endsWith(".icd")) {
            File inFolder = new File(folder, chosen);
            checkFile(!chosen.contains("/") && inFolder.exists() ? inFolder : place);
        } else {
            checkLibrary("OCL_ICD_VENDORS", chosen);
        }
        return findings;
    }

    private static String variable(String name, String otherwise) {
        String value = System.getenv(name);
        return value == null || value.isEmpty() ? otherwise : value;
    }

    private void checkFolder(File folder) {
        File[] files = folder.listFiles((parent, name) -> name.endsWith(".icd"));
        if (files == null || files.length == 0) {
            String state = files != null ? "has no .icd file" : folder.exists() ? "cannot be read" : "does not exist";
            findings.add(new Finding(false, folder + " " + state + ", so it registers no driver."));
            return;
        }
        Arrays.stream(files).sorted().forEach(this::checkFile);
    }

    private void checkFile(File file) {
        String line;
        try (InputStream text = Files.newInputStream(Path.of(file.getPath()))) {
            line = new String(text.readNBytes(LONGEST_PATH_BYTES), UTF_8).split("\n", -1)[0];
        } catch (IOException | IllegalArgumentException unreadable) {
            broken(file + " cannot be read: " + unreadable);
            return;
        }
        String library = line.replace("\uFEFF", "").strip();
        if (library.isEmpty()) {
            broken(file + " is empty, but must name a driver's library.");
        } else if (!library.equals(line)) {
            broken(file + " has a byte order mark, a carriage return or a space beside \"" + library
                    + "\", which loaders take for part of the name. Save it as one plain line.");
        } else {
            checkLibrary(file.getPath(), library);
        }
    }

    private void checkLibrary(String source, String library) {
        String subject = source + " names " + library;
        String failure = Foreign.loadFailure(library);
        if (failure != null) {
            broken(subject + ", which does not load: " + failure + "\n    Reinstall that driver, or remove the entry.");
        } else if (Foreign.loadedSymbol(library, "clGetExtensionFunctionAddress") == 0
                && Foreign.loadedSymbol(library, "clIcdGetPlatformIDsKHR") == 0) {
            broken(subject + ", which is not an OpenCL driver.");
        } else {
            findings.add(new Finding(false, subject + ", which loads. Its hardware or kernel module may be missing."));
        }
    }

    private void broken(String text) {
        findings.add(new Finding(true, text));
    }
}
