package org.crownhead.draughts.rules;

import static org.crownhead.draughts.rules.Direction.EAST;
import static org.crownhead.draughts.rules.Direction.NORTH;
import static org.crownhead.draughts.rules.Direction.NORTH_EAST;
import static org.crownhead.draughts.rules.Direction.NORTH_WEST;
import static org.crownhead.draughts.rules.Direction.SOUTH_EAST;
import static org.crownhead.spi.Side.BLACK;
import static org.crownhead.spi.Side.WHITE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.crownhead.draughts.rules.DraughtsRuleSet.Landing;
import org.crownhead.draughts.rules.DraughtsRuleSet.NoMove;
import org.crownhead.game.Illustration;
import org.crownhead.game.Variant;

/** Sketches the rules in which games of draughts differ, in the order in which a beginner meets them. */
public final class DraughtsIllustrations {
    private final Variant<?> variant;
    private final DraughtsRuleSet rules;
    private final List<DraughtsSketch> sketches = new ArrayList<>();
    /** A direction in which a man steps forward. */
    private final Direction step;
    /** A direction in which a man captures forward. */
    private final Direction ahead;
    /** A direction of capture at right angles to that. */
    private final Direction aside;

    private DraughtsIllustrations(Variant<?> variant, DraughtsRuleSet rules) {
        this.variant = variant;
        this.rules = rules;
        step = rules.men().step().contains(NORTH) ? NORTH : NORTH_EAST;
        ahead = rules.men().capture().contains(NORTH_EAST) ? NORTH_EAST : NORTH;
        aside = ahead == NORTH ? EAST : NORTH_WEST;
    }

    /** Takes a variant and the rule set that it plays by. */
    public static List<Illustration> of(Variant<?> variant, DraughtsRuleSet rules) {
        DraughtsIllustrations all = new DraughtsIllustrations(variant, rules);
        all.goal();
        all.men();
        rules.capture().priority().forEach(all::priority);
        if (!rules.crowningWins()) {
            all.lastRow();
            all.kings();
        }
        return all.sketches.stream()
                .map(DraughtsSketch::draw)
                .flatMap(Optional::stream)
                .toList();
    }

    private void goal() {
        if (rules.noMove() == NoMove.WINS) {
            man("You win when you have no move, so give your pieces away.")
                    .click(step)
                    .man(BLACK, step, ahead)
                    .wholeBoard();
        }
        if (rules.crowningWins()) {
            man("The first man to reach the last row wins.").click(step).lastRow(step);
        }
    }

    private void men() {
        man("A man steps one square " + RulesDescription.directions(rules.men().step()) + ".");
        if (rules.men().inLine()) {
            man("A line of men advances together: its last man steps over the others.")
                    .man(WHITE, step)
                    .man(WHITE, step, step)
                    .click(step, step, step);
        }
        man((rules.capture().compulsory() ? "If you can capture, you must: jump" : "To capture, jump")
                        + " over an enemy piece, and go on while you can.")
                .man(BLACK, ahead)
                .man(BLACK, ahead, ahead, aside)
                .click(ahead, ahead)
                .click(ahead, ahead, aside, aside);
        Direction back = ahead.opposite();
        boolean capturesBackwards = rules.men().capture().contains(back);
        man(capturesBackwards ? "A man captures backwards too." : "A man never captures backwards.")
                .man(BLACK, back)
                .click(back, back)
                .allowedIf(capturesBackwards);
        if (ahead != NORTH && rules.men().capture().contains(EAST)) {
            man("A man also captures along a rank or a file.").man(BLACK, EAST).click(EAST, EAST);
        }
        if (!rules.men().captureKings()) {
            man("A man may never capture a king.")
                    .king(BLACK, ahead)
                    .click(ahead, ahead)
                    .allowedIf(false);
        }
        if (rules.capture().priority().isEmpty()) {
            twoCaptures("Of several captures you may choose any, even the shorter.")
                    .click(aside, aside);
        }
    }

    private void priority(CaptureCriterion criterion) {
        String caption = (criterion == rules.capture().priority().get(0) ? "You" : "Among equals, you")
                + " must choose a capture that " + criterion.words + ".";
        switch (criterion) {
            case MOST_PIECES, HIGHEST_VALUE ->
                twoCaptures(caption).click(ahead, ahead).click(ahead, ahead, aside, aside);
            case MOST_KINGS ->
                king(caption).king(BLACK, ahead).man(BLACK, aside).click(ahead, ahead);
            case BY_KING ->
                king(caption)
                        .man(BLACK, ahead)
                        .man(WHITE, ahead, aside.opposite())
                        .click(ahead, ahead);
            case KINGS_EARLIEST ->
                king(caption)
                        .king(BLACK, ahead)
                        .man(BLACK, ahead, ahead, ahead)
                        .man(BLACK, aside)
                        .king(BLACK, aside, aside, aside)
                        .click(ahead, ahead)
                        .click(ahead, ahead, ahead, ahead);
        }
    }

    private DraughtsSketch twoCaptures(String caption) {
        return man(caption).man(BLACK, ahead).man(BLACK, ahead, ahead, aside).man(BLACK, aside);
    }

    private void lastRow() {
        Direction on = ahead == NORTH ? EAST : SOUTH_EAST;
        boolean goesOnAsMan = rules.capture().lastRow() == DraughtsRuleSet.LastRow.CONTINUE_AS_MAN
                && rules.men().capture().contains(on);
        if (goesOnAsMan) {
            reachingLastRow("A man that can capture on from the last row must, and is crowned only if it ends there.")
                    .man(BLACK, ahead, ahead, on)
                    .click(ahead, ahead, on, on);
        } else if (rules.capture().lastRow() != DraughtsRuleSet.LastRow.CONTINUE_AS_KING) {
            reachingLastRow("A man that reaches the last row becomes a king, and its move ends.")
                    .man(BLACK, ahead, ahead, on);
        } else {
            DraughtsSketch sketch =
                    reachingLastRow("A man that reaches the last row is a king at once, and captures on as a king.");
            if (rules.kings().flying()) {
                sketch.man(BLACK, ahead, ahead, on, on).click(ahead, ahead, on, on, on);
            } else {
                sketch.man(BLACK, ahead, ahead, on).click(ahead, ahead, on, on);
            }
        }
    }

    private DraughtsSketch reachingLastRow(String caption) {
        return man(caption).man(BLACK, ahead).click(ahead, ahead).lastRow(ahead, ahead);
    }

    private void kings() {
        DraughtsRuleSet.KingRules kings = rules.kings();
        king("A king moves " + RulesDescription.kingStep(rules) + ".");
        Direction far = kings.capture().contains(NORTH_EAST) ? NORTH_EAST : NORTH;
        if (kings.flying()) {
            String landing = switch (kings.landing()) {
                case ANYWHERE -> "lands on any free square beyond.";
                case BEHIND_EACH_VICTIM -> "lands directly behind each piece that it takes.";
                case BEHIND_LAST_VICTIM -> "stops directly behind the last piece that it takes.";
                case BEHIND_LAST_KING -> "stops directly behind the last piece if that is a king.";
            };
            DraughtsSketch sketch = king(
                    "A king captures from afar, " + RulesDescription.directions(kings.capture()) + ", and " + landing);
            if (kings.landing() == Landing.BEHIND_LAST_KING) {
                sketch.king(BLACK, far, far);
            } else {
                sketch.man(BLACK, far, far);
            }
        }
        if (kings.turnBack()) {
            Direction back = far.opposite();
            king("A king may turn straight back in a capture.")
                    .man(BLACK, far)
                    .man(BLACK, back)
                    .click(far, far)
                    .click(back, back);
        }
    }

    private DraughtsSketch man(String caption) {
        return add(new DraughtsSketch(variant, rules, caption, false));
    }

    private DraughtsSketch king(String caption) {
        return add(new DraughtsSketch(variant, rules, caption, true));
    }

    private DraughtsSketch add(DraughtsSketch sketch) {
        sketches.add(sketch);
        return sketch;
    }
}
