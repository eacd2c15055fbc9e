package dev.ferrocl.internal;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a platform or a device says that it supports. */
public record Advertised(String name, int version, Set<String> extensions) {
    static Advertised query(Resource owner, int nameQuery, int versionQuery, int extensionsQuery) {
        String extensions = Info.of(owner, extensionsQuery).text();
        return new Advertised(
                Info.of(owner, nameQuery).text(),
                Version.parse(Info.of(owner, versionQuery).text()),
                Pattern.compile("\\s+")
                        .splitAsStream(extensions.strip())
                        .filter(extension -> !extension.isEmpty())
                        .collect(Collectors.toUnmodifiableSet()));
    }
}
