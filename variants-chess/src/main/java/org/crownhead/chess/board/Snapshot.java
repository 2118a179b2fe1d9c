package org.crownhead.chess.board;

import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.KING;
import static org.crownhead.chess.board.ChessPieces.NO_ROLE;
import static org.crownhead.chess.board.ChessPieces.PAWN;
import static org.crownhead.chess.board.ChessPieces.ROOK;
import static org.crownhead.chess.board.ChessPieces.WHITE;
import static org.crownhead.chess.board.Squares.bit;

import org.crownhead.chess.rules.OrthodoxRules;
import org.crownhead.spi.Board;
import org.crownhead.spi.Keys;
import org.crownhead.spi.PieceList;
import org.jspecify.annotations.Nullable;

/**
 * One position of a board's history. A move fills in the next snapshot and leaves this one as it is (copy-make), so its
 * key, checks, pins and threats are worked out once however often a search returns to it.
 */
public final class Snapshot extends PiecePlacement implements Cloneable {
    /** Stands for no en passant square; a1 never is one. */
    public static final int NO_EN_PASSANT = 0;

    /** A mask for kings: all squares in a game with check, none in a game without. */
    private final long royalMask;

    private final boolean countsChecks;
    private final boolean hasCompulsoryCaptures;
    private long castlingRooks;
    /** Set only where the capture is legal, since only then does it tell positions apart (9.2.3). */
    private int enPassant;
    /** The checks that each side has given, a byte each with White's lowest, where the laws count them. */
    private int checks;

    private int halfmoveClock;
    private int lastMove;
    private long royalKing;
    private long checkersAndPinned;
    private long key;
    private @Nullable ThreatMaps threats;

    Snapshot(OrthodoxRules rules) {
        royalMask = rules.hasCheck() ? Squares.ALL : 0;
        countsChecks = rules.checksToWin() > 0;
        hasCompulsoryCaptures = rules.hasCompulsoryCaptures();
    }

    Snapshot copy() {
        try {
            Snapshot copy = (Snapshot) clone();
            copy.threats = null;
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Sets up a new snapshot. */
    void setUp(FenFields fields) {
        clear(fields.turn());
        for (int square = 0; square < Long.SIZE; square++) {
            int piece = fields.pieces().get(square);
            if (piece != Board.EMPTY) {
                toggle(ChessPieces.colour(piece), ChessPieces.role(piece), square);
            }
        }
        fields.castlingRooks().forEach(rook -> castlingRooks |= bit(rook));
        checks = fields.checks().get(WHITE) | fields.checks().get(BLACK) << 8;
        halfmoveClock = fields.halfmoveClock();
        findChecksAndPins();
        fields.enPassant().forEach(this::setEnPassantIfLegal);
        findKey();
    }

    /** Sets up a position without rights, given a byte of checks for each side. */
    void setUp(PieceList pieces, int checksGiven) {
        clear(pieces.turn().ordinal());
        for (int i = 0; i < pieces.size(); i++) {
            toggle(ChessPieces.colour(pieces.piece(i)), ChessPieces.role(pieces.piece(i)), pieces.square(i));
        }
        castlingRooks = 0;
        enPassant = NO_EN_PASSANT;
        checks = checksGiven;
        halfmoveClock = 0;
        findChecksAndPins();
        findKey();
    }

    /** Becomes the position after a move. */
    void play(Snapshot before, long move) {
        int from = ChessMove.from(move);
        int to = ChessMove.to(move);
        long irreversible = (before.pawns() & bit(from)) | (before.them() & bit(to));
        halfmoveClock = irreversible == 0 ? before.halfmoveClock + 1 : 0;
        long lostRights = bit(from) | bit(to) | (Squares.contains(before.royalKing, from) ? before.us() : 0);
        castlingRooks = before.castlingRooks & ~lostRights;
        enPassant = NO_EN_PASSANT;
        checks = before.checks;
        lastMove = (int) move;
        if (ChessMove.kind(move) <= ChessMove.DOUBLE_PUSH) {
            moveFrom(before, from, to);
        } else {
            playSpecial(before, move);
        }
        findChecksAndPins();
        if (ChessMove.kind(move) == ChessMove.DOUBLE_PUSH) {
            setEnPassantIfLegal((from + to) >> 1);
        }
        if (countsChecks && checkers() != 0) {
            checks += 1 << (8 * before.turn());
        }
        findKey();
    }

    /** Becomes the position after a null move. Repetitions and the halfmove clock do not reach back across it. */
    void playNull(Snapshot before) {
        passFrom(before);
        halfmoveClock = 0;
        castlingRooks = before.castlingRooks;
        enPassant = NO_EN_PASSANT;
        checks = before.checks;
        lastMove = (int) ChessMove.NULL;
        findChecksAndPins();
        findKey();
    }

    /** Returns our king, if it must be kept out of check. */
    public long royalKing() {
        return royalKing;
    }

    /** Returns the kings that move like any other piece, in a game without check. */
    public long nonRoyalKings() {
        return kings() & ~royalMask;
    }

    /** Returns the pieces that give check: none in a game without check. */
    public long checkers() {
        return checkersAndPinned & them();
    }

    /** Returns our pieces that are pinned to our king. */
    public long pinned() {
        return checkersAndPinned & us();
    }

    /** Returns the role that a legal move captures, if any. */
    public int victim(long move) {
        return switch (ChessMove.kind(move)) {
            case ChessMove.CASTLING -> NO_ROLE;
            case ChessMove.EN_PASSANT -> PAWN;
            default -> roleAt(ChessMove.to(move));
        };
    }

    public long castlingRooks() {
        return castlingRooks;
    }

    public int enPassant() {
        return enPassant;
    }

    public int checksGiven(int colour) {
        return checks >> (8 * colour) & 0xFF;
    }

    /** Returns the move that led here, if this is not the first snapshot. */
    public long lastMove() {
        return lastMove;
    }

    public ThreatMaps threats() {
        if (threats == null) {
            threats = new ThreatMaps(hasCompulsoryCaptures);
        }
        return threats.of(this);
    }

    int halfmoveClock() {
        return halfmoveClock;
    }

    long key() {
        return key;
    }

    private void playSpecial(Snapshot before, long move) {
        int mover = before.turn();
        int from = ChessMove.from(move);
        int to = ChessMove.to(move);
        if (ChessMove.isCastling(move)) {
            passFrom(before);
            toggle(mover, KING, from);
            toggle(mover, ROOK, to);
            toggle(mover, KING, CastlingPaths.kingTo(from, to));
            toggle(mover, ROOK, CastlingPaths.rookTo(from, to));
            return;
        }
        moveFrom(before, from, to);
        if (ChessMove.isPromotion(move)) {
            toggle(mover, PAWN, to);
            toggle(mover, ChessMove.newType(move), to);
        } else {
            toggle(mover ^ 1, PAWN, ChessMove.enPassantVictim(move));
        }
    }

    private void findChecksAndPins() {
        royalKing = us() & kings() & royalMask;
        checkersAndPinned = royalKing == 0 ? 0 : ChecksAndPins.checkersAndPinned(this);
    }

    private void setEnPassantIfLegal(int square) {
        long neighbours = Attacks.pawn(turn() ^ 1, square) & us() & pawns();
        if (neighbours != 0 && ChecksAndPins.enPassantCapturers(this, square) != 0) {
            enPassant = square;
        }
    }

    private void findKey() {
        // The rights lie on the back ranks, which leaves the bits between them for the rest.
        long state = castlingRooks | (long) (checks << 8 | enPassant << 1 | turn()) << 16;
        key = piecesKey() ^ Keys.mix(~state);
    }
}
