package dev.ferrocl.consumers;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.testing.Published;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

/** What the repository holds. */
@Tag("published")
class PublicationTest {
    private static final Set<String> PLATFORMS =
            Set.of("linux-x86_64", "linux-aarch64", "windows-x86_64", "macos-aarch64", "macos-x86_64");

    private static List<String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private static Set<String> platformsIn(Path jar) throws IOException {
        return entries(jar).stream()
                .filter(name -> name.matches(".*\\.(so|dll|dylib)"))
                .map(name -> Path.of(name).getParent().getFileName().toString())
                .collect(toSet());
    }

    private static ModuleDescriptor module(Path jar) {
        return ModuleFinder.of(jar).find("dev.ferrocl").orElseThrow().descriptor();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ferrocl", "ferrocl-segments"})
    void thePomAndChecksumsMeetMavenCentralsRequirements(String artifact) throws Exception {
        Document pom = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(Published.file(artifact, ".pom").toFile());
        for (String element : List.of(
                "name", "description", "url", "licenses/license/url", "developers/developer/name", "scm/connection")) {
            assertFalse(
                    XPathFactory.newInstance()
                            .newXPath()
                            .evaluate("/project/" + element, pom)
                            .isBlank(),
                    element);
        }
        for (String file : List.of(".pom", ".jar", "-sources.jar", "-javadoc.jar")) {
            for (String checksum : List.of(".md5", ".sha1")) {
                assertTrue(Files.exists(Published.file(artifact, file + checksum)), file + checksum);
            }
        }
    }

    @Test
    void sourcesAndJavadocCoverTheGeneratedClasses() throws IOException {
        assertTrue(entries(Published.file("ferrocl", "-sources.jar")).contains("dev/ferrocl/opencl/CL11.java"));
        assertTrue(entries(Published.file("ferrocl", "-javadoc.jar"))
                .contains("dev.ferrocl/dev/ferrocl/opencl/CL11.html"));
    }

    @Test
    void theModuleNeedsOnlyJavaBase() {
        Set<String> needed = module(Published.jar()).requires().stream()
                .filter(requires -> !requires.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .map(ModuleDescriptor.Requires::name)
                .collect(toSet());
        assertEquals(Set.of("java.base"), needed);
    }

    @Tag("slow")
    @Test
    void theMainJarHoldsEveryPlatformAndAClassifierJarOne() throws IOException {
        assertEquals(PLATFORMS, platformsIn(Published.jar()));
        for (String platform : PLATFORMS) {
            Path jar = Published.file("ferrocl", "-" + platform + ".jar");
            assertEquals(Set.of(platform), platformsIn(jar));
            assertEquals(module(Published.jar()), module(jar));
        }
    }
}
