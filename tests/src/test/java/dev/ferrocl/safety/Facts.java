package dev.ferrocl.safety;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One line of the generator's table: an overload or a parameter. */
record Facts(Map<String, List<String>> words) {
    static Facts parse(String line) {
        Map<String, List<String>> words = new HashMap<>();
        for (String word : line.strip().split(" ", -1)) {
            String[] parts = word.split("[=,]", -1);
            words.computeIfAbsent(parts[0], key -> new ArrayList<>())
                    .addAll(List.of(parts).subList(1, parts.length));
        }
        return new Facts(words);
    }

    boolean has(String key) {
        return words.containsKey(key);
    }

    List<String> all(String key) {
        return words.getOrDefault(key, List.of());
    }

    /** The value, or an empty text. */
    String get(String key) {
        return all(key).isEmpty() ? "" : all(key).get(0);
    }

    int number(String key) {
        return Integer.parseInt(get(key));
    }

    String name() {
        return get("name");
    }

    String role() {
        return get("role");
    }

    String type() {
        return get("type");
    }

    Facts withType(String type) {
        Map<String, List<String>> changed = new HashMap<>(words);
        changed.put("type", List.of(type));
        return new Facts(changed);
    }
}
