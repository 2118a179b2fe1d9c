package org.crownhead.draughts.board;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.spi.Board;
import org.crownhead.spi.Keys;
import org.crownhead.spi.PieceList;
import org.crownhead.spi.Side;

/**
 * A copy-make board: a stack of frames whose top is the current position. For each word of 64 squares a frame has a
 * slot with our pieces, their pieces and the kings of both. The first slot also holds a {@link PlyRecord}.
 *
 * <p>The key and the counts of pieces are computed from the frames on demand. A parameter named {@code back}
 * selects the frame that many plies ago.
 *
 * <p>On a board of any size, an <em>enemy set</em> such as a capture's victims is one {@code long}, with a bit for each
 * of their pieces. It means something only in its own position.
 */
public abstract sealed class DraughtsBoard implements Board permits NarrowBoard, WideBoard {
    static final int US = 0;
    static final int THEM = 1;
    static final int KINGS = 2;
    static final int RECORD = 3;
    static final int SLOT = 4;

    private static final int INITIAL_FRAMES = 64;
    private static final int SHORTEST_CYCLE = 4;
    private static final long THEM_SALT = Keys.mix(1);
    private static final long KINGS_SALT = Keys.mix(2);
    private static final long BLACK_KEY = Keys.mix(3);

    /** A power of two. */
    final int frameSize;

    long[] frames;
    int top;

    private final Geometry geometry;
    private final boolean hasStreaks;
    private final CaptureBuffer captures;
    // White is to move in the even frames, so a game that Black begins leaves the first one unused.
    private int bottom;
    private int moveNumber;
    // The streaks in the first frame.
    private int whiteStreak;
    private int blackStreak;

    DraughtsBoard(Geometry geometry, DraughtsRuleSet rules, DraughtsSetup setup) {
        this.geometry = geometry;
        moveNumber = setup.moveNumber();
        whiteStreak = KingStreaks.of(setup, Side.WHITE);
        blackStreak = KingStreaks.of(setup, Side.BLACK);
        frameSize = SLOT * geometry.words();
        captures = new CaptureBuffer(new CaptureCache(), frameSize);
        hasStreaks = rules.kings().movesInARow() > 0;
        bottom = setup.turn() == Side.WHITE ? 0 : frameSize;
        top = bottom;
        frames = new long[INITIAL_FRAMES * frameSize];
        for (int word = 0; word < geometry.words(); word++) {
            frames[top + word * SLOT + US] = setup.pieces(setup.turn()).word(word);
            frames[top + word * SLOT + THEM] =
                    setup.pieces(setup.turn().opponent()).word(word);
            frames[top + word * SLOT + KINGS] = setup.kings().word(word);
        }
    }

    DraughtsBoard(DraughtsBoard original) {
        geometry = original.geometry;
        moveNumber = original.moveNumber;
        whiteStreak = original.whiteStreak;
        blackStreak = original.blackStreak;
        frameSize = original.frameSize;
        captures = original.captures.fork();
        hasStreaks = original.hasStreaks;
        bottom = original.bottom;
        top = original.top;
        frames = original.frames.clone();
    }

    public static DraughtsBoard of(Geometry geometry, DraughtsRuleSet rules, DraughtsSetup setup) {
        return geometry.words() == 1 ? new NarrowBoard(geometry, rules, setup) : new WideBoard(geometry, rules, setup);
    }

    /** Returns the enemy set of their piece on a square. */
    public abstract long enemyOn(int square);

    /** Returns the enemy set of their kings. */
    public abstract long enemyKings();

    /** Returns the enemy set that a move takes. */
    public abstract long victims(long move);

    /** Returns how many pieces a capture takes. */
    public abstract int countVictims(long capture);

    /** Returns how many pieces the side to move has. */
    public abstract int countOurs();

    public abstract int countTheirs();

    /** Completes a {@link DraughtsMove#capture} with an enemy set. */
    public abstract long withVictims(long capture, long victims);

    @Override
    public abstract DraughtsBoard copy();

    @Override
    public final Side sideToMove() {
        return isWhiteToMove() ? Side.WHITE : Side.BLACK;
    }

    @Override
    public final int pieceAt(int cell) {
        int square = geometry.squareOf(cell);
        if (square == Geometry.NO_SQUARE) {
            return EMPTY;
        }
        // Arithmetic on bits, since branches on what stands there could not be predicted.
        int word = SquareBits.wordOf(square);
        int isTheirs = (int) (them(word) >>> square) & 1;
        int isOccupied = ((int) (us(word) >>> square) & 1) | isTheirs;
        int isBlack = isTheirs ^ Integer.bitCount(top & frameSize);
        return DraughtsPieces.index(isBlack, (int) (kings(word) >>> square) & 1) | (isOccupied - 1);
    }

    /** Returns {@link Geometry#words}. Hot loops take the first word apart, so that a narrow board never enters them. */
    public final int words() {
        return frameSize >> Integer.numberOfTrailingZeros(SLOT);
    }

    public final boolean isWhiteToMove() {
        return (top & frameSize) == 0;
    }

    /** Replaces the position, and forgets the history, without allocation. */
    public final void reset(PieceList pieces) {
        moveNumber = 1;
        setFirstStreaks(0, 0);
        bottom = pieces.turn() == Side.WHITE ? 0 : frameSize;
        top = bottom;
        frames[top + RECORD] = 0;
        for (int word = 0; word < words(); word++) {
            frames[top + word * SLOT + US] = 0;
            frames[top + word * SLOT + THEM] = 0;
            frames[top + word * SLOT + KINGS] = 0;
        }
        for (int i = 0; i < pieces.size(); i++) {
            int square = geometry.squareOf(pieces.square(i));
            int slot = top + SquareBits.wordOf(square) * SLOT;
            frames[slot + (DraughtsPieces.isWhite(pieces.piece(i)) == isWhiteToMove() ? US : THEM)] |= 1L << square;
            frames[slot + KINGS] |= DraughtsPieces.isKing(pieces.piece(i)) ? 1L << square : 0;
        }
    }

    /** Sets the {@linkplain KingStreaks streaks} of the first frame. */
    public final void setFirstStreaks(int white, int black) {
        whiteStreak = white;
        blackStreak = black;
    }

    /** Returns the move number of the first frame. */
    public final int firstMoveNumber() {
        return moveNumber;
    }

    /** Returns the position as a FEN tells it, which is with its streaks only in the first frame. */
    public final DraughtsSetup described() {
        DraughtsSetup now = setup();
        Map<Integer, Integer> streaks = Stream.of(whiteStreak, blackStreak)
                .filter(streak -> streak != 0 && plies() == 0)
                .collect(Collectors.toMap(KingStreaks::squareOf, KingStreaks::lengthOf));
        return new DraughtsSetup(now.turn(), now.white(), now.black(), now.kings(), moveNumber, streaks);
    }

    /** Returns the pieces and the side to move. */
    public final DraughtsSetup setup() {
        return new DraughtsSetup(
                sideToMove(),
                SquareBits.ofWords(word -> word < words() ? pieces(Side.WHITE, 0, word) : 0),
                SquareBits.ofWords(word -> word < words() ? pieces(Side.BLACK, 0, word) : 0),
                SquareBits.ofWords(word -> word < words() ? kings(word) : 0));
    }

    /** Returns how many moves can be taken back. */
    public final int plies() {
        return (top - bottom) >> Integer.numberOfTrailingZeros(frameSize);
    }

    /** Returns the plies since the last capture or advance of a man, or else since the first frame. */
    public final int reversiblePlies() {
        return PlyRecord.reversiblePlies(frames[top + RECORD]);
    }

    /** Returns how often the position has occurred before, up to twice. */
    public final int repetitions() {
        long record = frames[top + RECORD];
        if (PlyRecord.reversiblePlies(record) < SHORTEST_CYCLE) {
            return 0;
        }
        int repetitions = PlyRecord.repetitions(record);
        if (repetitions == PlyRecord.NOT_COUNTED) {
            repetitions = countRepetitions();
            frames[top + RECORD] = PlyRecord.withRepetitions(record, repetitions);
        }
        return repetitions;
    }

    public final long us(int word) {
        return frames[top + word * SLOT + US];
    }

    public final long them(int word) {
        return frames[top + word * SLOT + THEM];
    }

    public final long kings(int word) {
        return frames[top + word * SLOT + KINGS];
    }

    public final boolean isOurs(int square) {
        return (us(SquareBits.wordOf(square)) >>> square & 1) != 0;
    }

    public final boolean isTheirs(int square) {
        return (them(SquareBits.wordOf(square)) >>> square & 1) != 0;
    }

    public final boolean isKing(int square) {
        return (kings(SquareBits.wordOf(square)) >>> square & 1) != 0;
    }

    public final boolean isOccupied(int square) {
        int word = SquareBits.wordOf(square);
        return ((us(word) | them(word)) >>> square & 1) != 0;
    }

    /** Counts a side's pieces on some squares. */
    public final int count(Side side, int back, SquareBits among) {
        int count = 0;
        for (int word = 0; word < words(); word++) {
            count += Long.bitCount(pieces(side, back, word) & among.word(word));
        }
        return count;
    }

    public final int count(Side side, int back) {
        int count = Long.bitCount(pieces(side, back, 0));
        for (int word = 1; word < words(); word++) {
            count += Long.bitCount(pieces(side, back, word));
        }
        return count;
    }

    public final int countKings(Side side, int back) {
        int count = Long.bitCount(kings(side, back, 0));
        for (int word = 1; word < words(); word++) {
            count += Long.bitCount(kings(side, back, word));
        }
        return count;
    }

    /** Returns the squares of a word that the last move changed. */
    public final long changed(int word) {
        int before = top - frameSize + word * SLOT;
        return (us(word) ^ frames[before + THEM])
                | (them(word) ^ frames[before + US])
                | (kings(word) ^ frames[before + KINGS]);
    }

    /** Returns the move that led to a frame other than the first, without its victims. */
    public final long move(int back) {
        return PlyRecord.move(frames[top - back * frameSize + RECORD]);
    }

    /** Returns whether either side's king has used up some of its moves in a row. */
    public final boolean isInStreak() {
        return streaks(0) != 0;
    }

    /** Returns the scratch space in which captures are collected. */
    public final CaptureBuffer captures() {
        return captures;
    }

    /** Returns whether the pieces are those of the frame at an index of an array. */
    final boolean hasPiecesOf(long[] array, int frame) {
        boolean isSame = hasPiecesOf(array, frame, 0);
        for (int word = 1; isSame && word < words(); word++) {
            isSame = hasPiecesOf(array, frame + word * SLOT, word);
        }
        return isSame;
    }

    final void copyPiecesTo(long[] frame) {
        for (int word = 0; word < words(); word++) {
            frame[word * SLOT + US] = us(word);
            frame[word * SLOT + THEM] = them(word);
            frame[word * SLOT + KINGS] = kings(word);
        }
    }

    final long kings(Side side, int back, int word) {
        return pieces(side, back, word) & frames[top - back * frameSize + word * SLOT + KINGS];
    }

    final int firstStreak(Side side) {
        return side == Side.WHITE ? whiteStreak : blackStreak;
    }

    /** Returns the key of a word's pieces, mixed with the key of the words before it or, for the first, the streaks. */
    final long key(int word, long salt) {
        return Keys.mix(us(word)) + Keys.mix(them(word) + THEM_SALT) + Keys.mix(kings(word) + KINGS_SALT + salt);
    }

    final long keyOfTurn() {
        return BLACK_KEY * Integer.bitCount(top & frameSize);
    }

    final long streaks(int back) {
        return hasStreaks ? KingStreaks.key(this, back) : 0;
    }

    final void grow() {
        frames = Arrays.copyOf(frames, 2 * frames.length);
    }

    private int countRepetitions() {
        long[] stack = frames;
        long us = us(0);
        long them = them(0);
        int earliest = top - reversiblePlies() * frameSize;
        int seen = 0;
        for (int frame = top - SHORTEST_CYCLE * frameSize; frame >= earliest && seen < 2; frame -= 2 * frameSize) {
            // One test of both sides, since either alone is often equal and would be mispredicted.
            if (((stack[frame + US] ^ us) | (stack[frame + THEM] ^ them)) == 0 && isSameAs(frame)) {
                seen++;
            }
        }
        return seen;
    }

    private boolean isSameAs(int frame) {
        return hasPiecesOf(frames, frame) && streaks(0) == streaks((top - frame) / frameSize);
    }

    private boolean hasPiecesOf(long[] array, int slot, int word) {
        return us(word) == array[slot + US] && them(word) == array[slot + THEM] && kings(word) == array[slot + KINGS];
    }

    private long pieces(Side side, int back, int word) {
        int frame = top - back * frameSize;
        boolean isToMove = ((frame & frameSize) == 0) == (side == Side.WHITE);
        return frames[frame + word * SLOT + (isToMove ? US : THEM)];
    }
}
