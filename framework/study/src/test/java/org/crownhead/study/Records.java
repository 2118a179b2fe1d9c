package org.crownhead.study;

import java.util.List;
import org.crownhead.catalog.Variants;
import org.crownhead.player.Limits;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerSpec;
import org.crownhead.player.Players;
import org.crownhead.records.GameRecord;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.study.review.Analyst;

/** Reads and studies the games of these tests, with a search that is short and repeatable. */
public final class Records {
    public static final Variants VARIANTS = Variants.load();
    public static final String SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

    private Records() {}

    public static List<ReadGame> readAll(String text) {
        return GameReader.of(text, "games", ReadOptions.of(VARIANTS)).stream().toList();
    }

    public static GameRecord read(String text) {
        return readAll(text).get(0).record();
    }

    public static GameStudy study(GameRecord record) throws InterruptedException {
        try (Player player = Players.load().create(PlayerSpec.parse("alphabeta:hash=1"), record.variant())) {
            return GameStudy.of(record, new Analyst(player, Limits.NONE.withNodes(2000)), true, done -> {});
        }
    }
}
