package org.crownhead.records.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.records.Letters;
import org.crownhead.records.Ply;
import org.crownhead.records.SetupCommand;
import org.crownhead.records.SideToMove;
import org.crownhead.records.Tags;
import org.crownhead.records.Variation;
import org.crownhead.records.syntax.ClockCommand;
import org.crownhead.records.syntax.GameError;
import org.crownhead.records.syntax.MoveNumbering;
import org.crownhead.records.syntax.ParsedGame;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.MoveException;
import org.jspecify.annotations.Nullable;

/** Replays every line of a parsed game as far as it is legal, ignoring draws, and records the first error. */
public final class GameReplay {
    private final Variant<?> variant;
    private final ParsedGame parsed;
    private final Map<String, String> tags;
    private final UnaryOperator<String> letters;
    private final MoveResolver resolver;
    private final boolean normalizes;
    /** The key of the position at which the replay ends early. */
    private final OptionalLong target;

    private final List<String> warnings = new ArrayList<>();
    private List<Ply> normalizedPlies = List.of();
    private @Nullable Position<?> position;
    private int plies;
    private boolean isComplete;
    private boolean isStartRepaired;
    private @Nullable GameError error;
    private @Nullable Occurrence occurrence;

    private GameReplay(
            Variant<?> variant, ParsedGame parsed, Letters letters, boolean normalizes, OptionalLong target) {
        this.variant = variant;
        this.parsed = parsed;
        this.tags = SideToMove.settle(variant, parsed.tags(), parsed.plies());
        this.letters = letters.reader(variant);
        this.resolver = new MoveResolver(letters);
        this.normalizes = normalizes;
        this.target = target;
    }

    public static GameReplay check(Variant<?> variant, ParsedGame parsed, Letters letters) {
        return new GameReplay(variant, parsed, letters, false, OptionalLong.empty()).run();
    }

    /** As {@link #check}, but ends where the main line first has the position with a key. */
    public static GameReplay find(Variant<?> variant, ParsedGame parsed, Letters letters, long key) {
        return new GameReplay(variant, parsed, letters, false, OptionalLong.of(key)).run();
    }

    /** Also rewrites each move in the variant's notation, which doubles the cost. */
    public static GameReplay normalize(Variant<?> variant, ParsedGame parsed, Letters letters) {
        return new GameReplay(variant, parsed, letters, true, OptionalLong.empty()).run();
    }

    /** Returns where {@link #find} has found its position, if it has. */
    public Optional<Occurrence> occurrence() {
        return Optional.ofNullable(occurrence);
    }

    /** Returns the position after the legal moves of the main line, or null if the starting position is bad. */
    public @Nullable Position<?> position() {
        return position;
    }

    /** Returns how many moves of the main line are legal. Setup commands do not count. */
    public int plies() {
        return plies;
    }

    /** Returns whether the whole main line could be played. */
    public boolean isComplete() {
        return isComplete;
    }

    /** Returns whether the starting position had to be repaired. */
    public boolean isStartRepaired() {
        return isStartRepaired;
    }

    /** Returns the game's tags, with the side to move that its first move shows if the {@code FEN} left that open. */
    public Map<String, String> tags() {
        return tags;
    }

    public @Nullable GameError error() {
        return error;
    }

    public List<String> warnings() {
        return warnings;
    }

    /** Returns the main line after {@link #normalize}. Moves that could not be played stay as they were. */
    public List<Ply> normalizedPlies() {
        return normalizedPlies;
    }

    private GameReplay run() {
        try {
            Position<?> start = Tags.start(variant, tags, warnings::add);
            isStartRepaired = !warnings.isEmpty();
            normalizedPlies = playLine(start, parsed.plies(), 0, true);
        } catch (BadPositionException e) {
            error = new GameError(parsed.line(), "the FEN tag holds a " + e.getMessage());
            normalizedPlies = unplayed(parsed.plies());
        }
        return this;
    }

    /** Plays a line whose first move has the index {@code first}. Only the main line stays on the board. */
    private List<Ply> playLine(Position<?> start, List<Ply> line, int first, boolean isMain) {
        List<Ply> written = new ArrayList<>();
        Position<?> board = start;
        int madeOnStart = 0;
        int index = first;
        int setups = 0;
        int done = 0;
        try {
            for (; done < line.size(); done++) {
                Ply ply = line.get(done);
                if (SetupCommand.is(ply.move())) {
                    Position<?> next = SetupCommand.apply(ply.move(), board, warnings::add);
                    playVariations(board, ply, ply.move(), index, written);
                    index = numbering().afterSetup(index, ply.move(), variant);
                    board = next;
                    setups++;
                } else if (resolver.isNullMove(board, ply)) {
                    Position<?> next = SideToMove.flip(board).orElse(null);
                    if (next == null && isMain) {
                        throw new IllegalMoveException(Ply.NULL_MOVE, SideToMove.REFUSAL);
                    } else if (next == null) {
                        break;
                    }
                    playVariations(board, ply, Ply.NULL_MOVE, index++, written);
                    board = next;
                } else {
                    long move = resolver.resolve(board, line, done);
                    if (isMain && isTarget(board)) {
                        occurrence = new Occurrence(done, board.writeMove(move));
                        break;
                    }
                    playVariations(board, ply, normalizes ? board.writeMove(move) : ply.move(), index++, written);
                    board.board().make(move);
                    madeOnStart += board.equals(start) ? 1 : 0;
                }
            }
        } catch (MoveException e) {
            recordError(line.get(done), isMain, "move " + numbering().of(index) + " " + e.getMessage());
        } catch (BadPositionException e) {
            recordError(line.get(done), isMain, "a setup command holds a " + e.getMessage());
        }
        if (isMain) {
            position = board;
            plies = done - setups;
            isComplete = done == line.size();
            occurrence = isComplete && isTarget(board) ? new Occurrence(done, null) : occurrence;
        }
        for (int i = 0; !isMain && i < madeOnStart; i++) {
            start.board().unmake();
        }
        if (normalizes) {
            written.addAll(unplayed(line.subList(done, line.size())));
        }
        return written;
    }

    private boolean isTarget(Position<?> board) {
        return target.isPresent() && board.board().key() == target.getAsLong();
    }

    /** Plays the variations of a move from the position before it, and adds the move to what is written. */
    private void playVariations(Position<?> board, Ply ply, String text, int index, List<Ply> written) {
        if (normalizes) {
            Ply rewritten = rewrite(ply, text, line -> playLine(board, line, index, false));
            written.add(
                    SetupCommand.is(text)
                            ? rewritten
                            : ClockCommand.assign(rewritten, board.board().sideToMove()));
            return;
        }
        for (int i = 0; i < ply.variations().size(); i++) {
            playLine(board, ply.variations().get(i).plies(), index, false);
        }
    }

    private List<Ply> unplayed(List<Ply> line) {
        List<Ply> kept = new ArrayList<>();
        for (Ply ply : line) {
            kept.add(rewrite(ply, ply.restartsHistory() ? ply.move() : letters.apply(ply.move()), this::unplayed));
        }
        return kept;
    }

    private static Ply rewrite(Ply ply, String move, UnaryOperator<List<Ply>> lines) {
        List<Variation> variations = new ArrayList<>();
        for (Variation variation : ply.variations()) {
            variations.add(new Variation(variation.before(), lines.apply(variation.plies()), variation.after()));
        }
        return new Ply(move, ply.glyphs(), ply.comments(), ply.clock(), variations);
    }

    private MoveNumbering numbering() {
        return MoveNumbering.from(Tags.start(variant, tags, warning -> {}));
    }

    private void recordError(Ply ply, boolean isMain, String cause) {
        if (error == null) {
            error = new GameError(parsed.lines().applyAsLong(ply), (isMain ? "" : "in a variation, ") + cause);
        }
    }
}
