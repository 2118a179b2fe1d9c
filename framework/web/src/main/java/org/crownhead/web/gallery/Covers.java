package org.crownhead.web.gallery;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.crownhead.game.Variant;

/**
 * Chooses what each card of the gallery shows. A game shows its start, unless that is empty or an earlier game shows
 * it. Then it shows a rule: one that its parent lacks if it can, and of those the one that the fewest games share.
 */
final class Covers {
    private final Map<String, Set<String>> gamesByCaption = new HashMap<>();
    private final Set<List<?>> shown = new HashSet<>();

    Covers(Iterable<VariantJson> gallery) {
        for (VariantJson variant : gallery) {
            for (IllustrationJson illustration : variant.illustrations()) {
                gamesByCaption
                        .computeIfAbsent(illustration.caption(), caption -> new HashSet<>())
                        .add(variant.id());
            }
        }
    }

    /** Returns the next game of the gallery with its cover. */
    VariantJson choose(VariantJson variant, Optional<Variant<?>> parent) {
        String start = variant.picture().pieces();
        if (!start.replace(".", "").isEmpty() && shown.add(List.of(start))) {
            return variant;
        }
        List<IllustrationJson> all = variant.illustrations();
        String parentId = parent.map(it -> it.info().id()).orElse("");
        Comparator<Set<String>> mostTelling = Comparator.<Set<String>, Boolean>comparing(
                        games -> games.contains(parentId))
                .thenComparing(Set::size);
        Optional<Integer> cover = IntStream.range(0, all.size())
                .boxed()
                .filter(index -> !shown.contains(looks(variant, index)))
                .min(Comparator.comparing(
                        index -> gamesByCaption.getOrDefault(all.get(index).caption(), Set.of()), mostTelling));
        cover.ifPresent(index -> shown.add(looks(variant, index)));
        return cover.map(variant::withCover).orElse(variant);
    }

    private static List<?> looks(VariantJson variant, int index) {
        return List.of(
                variant.width(),
                variant.height(),
                variant.illustrations().get(index).caption());
    }
}
