package dev.ferrocl.internal.cache;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HiddenInputsTest {
    private static final List<String> PLAIN = List.of(
            "kernel void k(global int* x) { x[0] = 1 % 2; }",
            "// This includes the date, and isn't #1.",
            "/* include\n import */",
            "#define JOIN(a, b) a ## _ ## b",
            "#define LONG \\\n 1",
            "#pragma OPENCL EXTENSION cl_khr_fp64 : enable",
            "#\nint include;",
            "constant char s[] = \"/* \\\" //\";",
            "#line 1 \"include/a.cl\"");
    private static final List<String> BLANKS = List.of("", " ", "\t", "\f", "/**/", " /* \n */ ", "\u00a0");
    private static final List<String> SPLICES = List.of("\\\n", "\\\r\n", "\\ \t\n", "??/\n");

    private static String any(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String plainLines(Random random) {
        StringBuilder lines = new StringBuilder();
        for (int left = random.nextInt(6); left > 0; left--) {
            lines.append(any(random, PLAIN)).append('\n');
        }
        return lines.toString();
    }

    @Property(seed = "6", tries = 2000)
    void noSpellingHidesAnInput(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder line = new StringBuilder(
                random.nextBoolean()
                        ? any(random, BLANKS)
                                + any(random, List.of("#", "%:", "??="))
                                + any(random, BLANKS)
                                + any(
                                        random,
                                        List.of(
                                                "include \"a.h\"",
                                                "include NAME",
                                                "include_next <a>",
                                                "import <a>",
                                                "embed <a>"))
                        : any(
                                random,
                                List.of(
                                        "#if __has_include(<a>)",
                                        "f(__DATE__);",
                                        "f(__TIME__);",
                                        "f(__TIMESTAMP__);")));
        // Trigraphs are read before lines are joined, so a split one is none.
        int first = line.indexOf("??=") < 0 ? 0 : line.indexOf("??=") + 3;
        for (int at = line.length(); at >= first; at--) {
            if (random.nextInt(8) == 0) {
                line.insert(at, any(random, SPLICES));
            }
        }
        String text = plainLines(random) + line + "\n" + plainLines(random);
        assertTrue(HiddenInputs.mayAffect(text, ""), text);
    }

    @Property(seed = "6", tries = 300)
    void plainTextHasNone(@ForAll long seed) {
        String text = plainLines(new Random(seed));
        assertFalse(HiddenInputs.mayAffect(text, "-cl-mad-enable -D N=4 -DS=\"a b\" -I inc -Werror -w"), text);
    }

    @Test
    void pastedWordsCount() {
        assertTrue(HiddenInputs.mayAffect("#define J(a, b) a##b\nJ(__DA, TE__)", ""));
        assertTrue(HiddenInputs.mayAffect("#define J(a, b) a%:%:b\nJ(__TI, REST)", "-DREST=ME__"));
        assertFalse(HiddenInputs.mayAffect("int __DA, TE__;", ""));
    }

    @Test
    void optionsThatReadFilesOrClocksCount() {
        for (String options : List.of(
                "-include a.h",
                "--include=a.h",
                "\"-include\" a.h",
                "-imacros a.h",
                "@more",
                "-Wp,-include,a.h",
                "-DD=__DATE__",
                "-g")) {
            assertTrue(HiddenInputs.mayAffect("", "-w " + options), options);
        }
    }
}
