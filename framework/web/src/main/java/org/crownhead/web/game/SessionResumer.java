package org.crownhead.web.game;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import org.crownhead.arbiter.Regulations;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.arbiter.TimeSource;
import org.crownhead.game.Drill;
import org.crownhead.play.GameSettings;
import org.crownhead.play.PlayController;
import org.crownhead.play.SettingTags;
import org.crownhead.play.save.Scoresheet;
import org.crownhead.player.Players;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.tablebase.build.BuildListener;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.tables.WebTables;

/** Makes a session of a game's file, with the opponent, the clocks, the strictness and the drill that its tags name. */
record SessionResumer(InstalledVariants variants, Players players, WebTables tables, TimeSource time) {
    @Inject
    SessionResumer {}

    GameSession resume(Path file) throws InterruptedException {
        Scoresheet sheet = Scoresheet.resume(file, ReadOptions.of(variants.current()));
        Optional<String> drillId = SettingTags.drill(sheet.game().variant(), sheet.tags());
        Optional<Drill> drill = drillId.isEmpty()
                ? Optional.empty()
                : Optional.of(tables.drill(sheet.game().variant(), drillId.get(), BuildListener.NONE));
        Opponent opponent = Opponent.of(sheet.tags());
        GameSettings settings = new GameSettings(
                opponent.pairing(),
                Regulations.of(sheet.timeControl().orElse(TimeControl.NONE))
                        .withStrict(SettingTags.isStrict(sheet.tags())),
                NewGameRequest.AI_LIMITS,
                new SplittableRandom().nextLong(),
                drill);
        return new GameSession(
                new PlayController(settings, sheet, spec -> new StatelessPlayer(players, spec), tables.store(), time),
                opponent.level());
    }
}
