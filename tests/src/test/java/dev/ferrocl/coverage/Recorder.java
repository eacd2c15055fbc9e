package dev.ferrocl.coverage;

import dev.ferrocl.opencl.CLObject;
import dev.ferrocl.opencl.CLPointer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A Java agent that notes which functions of {@code dev.ferrocl.opencl} succeeded, and lists them as the JVM exits:
 * {@code -javaagent:recorder.jar=FILE}. The library knows nothing of it.
 */
public final class Recorder implements ClassFileTransformer {
    static final String FUNCTION = "cl[A-Z]\\w+";

    private static final String PACKAGE = "dev/ferrocl/opencl/";
    private static final Set<String> SUCCEEDED = ConcurrentHashMap.newKeySet();

    public static void premain(String file, Instrumentation instrumentation) {
        instrumentation.addTransformer(new Recorder());
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> write(Path.of(file).toAbsolutePath())));
    }

    private static void write(Path file) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, SUCCEEDED.stream().sorted().toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void returned(String function) {
        SUCCEEDED.add(function);
    }

    public static void returned(int status, String function) {
        if (status == 0) {
            returned(function);
        }
    }

    public static void returned(long address, String function) {
        if (address != 0) {
            returned(function);
        }
    }

    public static void returned(Object result, String function) {
        if (result instanceof CLObject object
                ? object.isValid()
                : result instanceof CLPointer pointer ? pointer.isValid() : result != null) {
            returned(function);
        }
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
        if (!Recorder.class.getClassLoader().equals(loader) || name == null || !name.startsWith(PACKAGE)) {
            return null;
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor hooks = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String method, String type, String signature, String[] thrown) {
                MethodVisitor next = super.visitMethod(access, method, type, signature, thrown);
                return (access & Opcodes.ACC_PUBLIC) != 0 && method.matches(FUNCTION)
                        ? new ReturnHook(next, name.substring(PACKAGE.length()) + "." + method)
                        : next;
            }
        };
        new ClassReader(bytes).accept(hooks, 0);
        return writer.toByteArray();
    }

    /** Passes a copy of the result to {@code returned}. */
    private static final class ReturnHook extends MethodVisitor {
        private final String function;

        ReturnHook(MethodVisitor next, String function) {
            super(Opcodes.ASM9, next);
            this.function = function;
        }

        @Override
        public void visitInsn(int opcode) {
            switch (opcode) {
                case Opcodes.RETURN -> report(Opcodes.NOP, "");
                case Opcodes.IRETURN -> report(Opcodes.DUP, "I");
                case Opcodes.LRETURN -> report(Opcodes.DUP2, "J");
                case Opcodes.ARETURN -> report(Opcodes.DUP, "Ljava/lang/Object;");
                default -> {}
            }
            super.visitInsn(opcode);
        }

        private void report(int copy, String result) {
            super.visitInsn(copy);
            super.visitLdcInsn(function);
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    "dev/ferrocl/coverage/Recorder",
                    "returned",
                    "(" + result + "Ljava/lang/String;)V",
                    false);
        }
    }
}
