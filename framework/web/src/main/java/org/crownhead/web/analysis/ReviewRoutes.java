package org.crownhead.web.analysis;

import com.fasterxml.jackson.annotation.JsonRawValue;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.crownhead.game.Game;
import org.crownhead.play.Pairing;
import org.crownhead.player.Player;
import org.crownhead.player.Players;
import org.crownhead.records.GameRecord;
import org.crownhead.records.file.GameFormat;
import org.crownhead.study.GameStudy;
import org.crownhead.study.review.Analyst;
import org.crownhead.study.review.ReviewJson;
import org.crownhead.study.review.ReviewNotes;
import org.crownhead.study.review.Reviewer;
import org.crownhead.web.board.LineJson;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.ConcurrencyLimiter;
import org.crownhead.web.http.JsonStream;
import org.crownhead.web.http.PercentSender;
import org.crownhead.web.http.Quota;
import org.crownhead.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The routes that review a game, or one move. A review stops when its client disconnects. */
final class ReviewRoutes implements Routes {

    private final InstalledVariants variants;
    private final Players players;
    private final ConcurrencyLimiter limiter = new ConcurrencyLimiter(Quota.REVIEWS);

    record MoveRequest(@Nullable LineJson line, @Nullable String move) {}

    /** A review, the game with its notes, and the puzzles: the last two as records of JSON Lines. */
    record StudyJson(
            ReviewJson review,
            @JsonRawValue String record,
            @JsonRawValue String puzzles) {
        static StudyJson of(GameStudy study) {
            return new StudyJson(
                    ReviewJson.of(1, study.review()),
                    json(ReviewNotes.annotate(study.review())),
                    study.puzzles().stream().map(StudyJson::json).collect(Collectors.joining(",", "[", "]")));
        }

        private static String json(GameRecord record) {
            return GameFormat.JSONL.write(record).strip();
        }
    }

    @Inject
    ReviewRoutes(InstalledVariants variants, Players players) {
        this.variants = variants;
        this.players = players;
    }

    @Override
    public void register(RoutesConfig routes) {
        routes.post("/api/review", this::reviewGame);
        routes.post("/api/review/move", this::reviewMove);
    }

    private void reviewGame(Context context) throws IOException, InterruptedException {
        GameRecord record =
                Upload.read(context, variants.current()).games().get(0).game().record();
        Quota.PLIES.check(record.plies().size());
        JsonStream stream = new JsonStream(context);
        try {
            limiter.run(() -> {
                try (Player engine = players.create(Pairing.ANALYST, record.variant())) {
                    Analyst analyst = new Analyst(engine, Analyst.USUAL_LIMITS);
                    stream.send(StudyJson.of(GameStudy.of(record, analyst, true, new PercentSender(stream))));
                }
            });
        } catch (CancellationException e) {
            // The client has left.
        }
    }

    private void reviewMove(Context context) throws IOException, InterruptedException {
        MoveRequest request = Bodies.read(context, MoveRequest.class);
        Game game = LineJson.required(request.line()).game(variants.current());
        String move = Bodies.required(request.move(), "a \"move\"");
        limiter.run(() -> {
            try (Player engine = players.create(Pairing.ANALYST, game.variant())) {
                Reviewer reviewer = new Reviewer(new Analyst(engine, Analyst.USUAL_LIMITS));
                Bodies.respond(context, ReviewJson.ReviewedMoveJson.of(reviewer.review(game, move)));
            }
        });
    }
}
