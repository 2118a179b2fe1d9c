package org.crownhead.chess.files;

import static org.crownhead.chess.files.ValueReaders.BOOLEAN;
import static org.crownhead.chess.files.ValueReaders.FEN;
import static org.crownhead.chess.files.ValueReaders.FILE;
import static org.crownhead.chess.files.ValueReaders.MAX_COUNT;
import static org.crownhead.chess.files.ValueReaders.PIECE;
import static org.crownhead.chess.files.ValueReaders.PIECE_LIST;
import static org.crownhead.chess.files.ValueReaders.PIECE_OR_ANY;
import static org.crownhead.chess.files.ValueReaders.PIECE_SET;
import static org.crownhead.chess.files.ValueReaders.RANK;
import static org.crownhead.chess.files.ValueReaders.REASON;
import static org.crownhead.chess.files.ValueReaders.REGIONS;
import static org.crownhead.chess.files.ValueReaders.STARTS;
import static org.crownhead.chess.files.ValueReaders.VERDICT;
import static org.crownhead.chess.files.ValueReaders.byPiece;
import static org.crownhead.chess.files.ValueReaders.number;
import static org.crownhead.chess.files.ValueReaders.optional;
import static org.crownhead.chess.files.ValueReaders.setOf;
import static org.crownhead.chess.files.ValueReaders.sided;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.PieceType;
import org.crownhead.chess.rules.Region;
import org.crownhead.chess.rules.Verdict;
import org.crownhead.rulefile.RuleFileValue;

/** The table of the rules that a file may state, each with the shape of its value. */
final class RuleKeys {
    /** A rule, and how its value is read. */
    record RuleKey<T>(ChessRule<T> rule, ValueReader<T> reader) {
        /** Returns some rules with this one as a file states it, if it does. */
        ChessRuleSet apply(RuleFileValue root, ChessRuleSet rules) {
            RuleFileValue value = root.at(rule.key());
            return value.isPresent() ? rules.with(rule, reader.read(value, rules.get(rule), rules)) : rules;
        }
    }

    static final List<RuleKey<?>> BOARD = List.of(
            key(ChessRule.WIDTH, number(1, Region.MAX_FILES)), key(ChessRule.HEIGHT, number(1, Region.MAX_RANKS)));

    static final RuleKey<List<PieceType>> PIECES = key(ChessRule.PIECES, PiecesReader::read);

    /** These refer to the board and the pieces. */
    static final List<RuleKey<?>> OTHERS = List.of(
            key(ChessRule.START, FEN),
            key(ChessRule.NUMBERED_STARTS, STARTS),
            key(ChessRule.DOUBLE_STEP_REGION, REGIONS),
            key(ChessRule.TRIPLE_STEP_REGION, REGIONS),
            key(ChessRule.EN_PASSANT_REGION, REGIONS),
            key(ChessRule.EN_PASSANT_TYPES, sided(PIECE_SET)),
            key(ChessRule.PROMOTION_REGION, REGIONS),
            key(ChessRule.PROMOTION_PAWN_TYPES, sided(PIECE_SET)),
            key(ChessRule.PROMOTION_CHOICES, sided(PIECE_LIST)),
            key(ChessRule.MANDATORY_PAWN_PROMOTION, BOOLEAN),
            key(ChessRule.PROMOTION_LIMITS, byPiece(number(1, MAX_COUNT), 1)),
            key(ChessRule.PIECE_PROMOTIONS, byPiece(PIECE, "")),
            key(ChessRule.MANDATORY_PIECE_PROMOTION, BOOLEAN),
            key(ChessRule.PIECE_PROMOTION_ON_CAPTURE, BOOLEAN),
            key(ChessRule.PIECE_DEMOTION, BOOLEAN),
            key(ChessRule.CASTLING, BOOLEAN),
            key(ChessRule.CHESS960, BOOLEAN),
            key(ChessRule.CASTLING_RANK, RANK),
            key(ChessRule.CASTLING_KING, PIECE),
            key(ChessRule.CASTLING_ROOKS, PIECE_SET),
            key(ChessRule.CASTLING_KING_FILE, FILE),
            key(ChessRule.CASTLING_KINGSIDE_FILE, FILE),
            key(ChessRule.CASTLING_QUEENSIDE_FILE, FILE),
            key(ChessRule.CASTLING_KINGSIDE_ROOK_FILE, FILE),
            key(ChessRule.CASTLING_QUEENSIDE_ROOK_FILE, FILE),
            key(ChessRule.DROPS, BOOLEAN),
            key(ChessRule.CAPTURES_TO_HAND, BOOLEAN),
            key(ChessRule.DROP_REGION, REGIONS),
            key(ChessRule.FIRST_RANK_PAWN_DROPS, BOOLEAN),
            key(ChessRule.PROMOTION_REGION_PAWN_DROPS, BOOLEAN),
            key(ChessRule.DROP_LOOP, BOOLEAN),
            key(ChessRule.MUST_DROP, BOOLEAN),
            key(ChessRule.DROP_CHECKS, BOOLEAN),
            key(ChessRule.ANY_DROP_RESTARTS, BOOLEAN),
            key(ChessRule.NO_DOUBLED_DROP, optional(PIECE, "")),
            key(ChessRule.MUST_CAPTURE, BOOLEAN),
            key(ChessRule.IMMOBILITY_ILLEGAL, BOOLEAN),
            key(ChessRule.PASS, sided(BOOLEAN)),
            key(ChessRule.PASS_ON_STALEMATE, sided(BOOLEAN)),
            key(ChessRule.BLAST, BOOLEAN),
            key(ChessRule.BLAST_IMMUNE_TYPES, PIECE_SET),
            key(ChessRule.ROYAL, BOOLEAN),
            key(ChessRule.CHECKING, BOOLEAN),
            key(ChessRule.CHECKS_TO_WIN, number(0, 99)),
            key(ChessRule.CHECKS_REASON, REASON),
            key(ChessRule.KINGS_MAY_FACE, BOOLEAN),
            key(ChessRule.MARKS_ENDINGS, BOOLEAN),
            key(ChessRule.CHECKMATE, VERDICT),
            key(ChessRule.STALEMATE, VERDICT),
            key(ChessRule.EXTINCTION, optional(VERDICT, Verdict.LOSES)),
            key(ChessRule.EXTINCTION_TYPES, setOf(PIECE_OR_ANY)),
            key(ChessRule.EXTINCTION_COUNT, number(0, MAX_COUNT)),
            key(ChessRule.EXTINCTION_OPPONENT_COUNT, number(0, MAX_COUNT)),
            key(ChessRule.EXTINCTION_CLAIM, BOOLEAN),
            key(ChessRule.PSEUDO_ROYAL, BOOLEAN),
            key(ChessRule.DUPLE_CHECK, BOOLEAN),
            key(ChessRule.EXTINCTION_REASON, REASON),
            key(ChessRule.FLAG_REGION, REGIONS),
            key(ChessRule.FLAG_PIECE, sided(PIECE_OR_ANY)),
            key(ChessRule.FLAG_COUNT, number(1, MAX_COUNT)),
            key(ChessRule.FLAG_BLOCKED_WIN, BOOLEAN),
            key(ChessRule.FLAG_REPLY, BOOLEAN),
            key(ChessRule.FLAG_SAFE, BOOLEAN),
            key(ChessRule.FLAG_REASON, REASON),
            key(ChessRule.MOVE_RULE, number(0, 1000)),
            key(ChessRule.MOVE_RULE_TYPES, sided(PIECE_SET)),
            key(ChessRule.MOVE_RULE_AUTOMATIC, BOOLEAN),
            key(ChessRule.REPETITIONS, number(0, 100)),
            key(ChessRule.REPETITION, VERDICT),
            key(ChessRule.REPETITION_ABSOLUTE, BOOLEAN),
            key(ChessRule.PERPETUAL_CHECK_LOSES, BOOLEAN));

    static final List<RuleKey<?>> KEYS = Stream.of(BOARD, List.<RuleKey<?>>of(PIECES), OTHERS)
            .flatMap(List::stream)
            .toList();

    static final List<ChessRule<?>> ALL =
            KEYS.stream().<ChessRule<?>>map(RuleKey::rule).toList();

    /** The keys at the top of a file, each with the keys inside it: none if it is a rule itself. */
    static final Map<String, List<String>> GROUPS = groups();

    private RuleKeys() {}

    private static <T> RuleKey<T> key(ChessRule<T> rule, ValueReader<T> reader) {
        return new RuleKey<>(rule, reader);
    }

    private static Map<String, List<String>> groups() {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (ChessRule<?> rule : ALL) {
            List<String> path = List.of(rule.key().split("\\.", 2));
            groups.computeIfAbsent(path.get(0), group -> new ArrayList<>()).addAll(path.subList(1, path.size()));
        }
        return groups;
    }
}
