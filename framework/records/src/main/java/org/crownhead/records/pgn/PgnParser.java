package org.crownhead.records.pgn;

import java.util.List;
import java.util.function.Predicate;
import org.crownhead.records.Tags;
import org.crownhead.records.Typography;
import org.crownhead.records.pgn.CommentToken.Form;
import org.crownhead.records.syntax.GameLimit;
import org.crownhead.records.syntax.GameParser;
import org.crownhead.records.syntax.ParsedGame;
import org.crownhead.records.syntax.ParsedGameBuilder;
import org.crownhead.records.syntax.TextCursor;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/** Splits PGN or PDN, whose syntax is the same, into games. A game may lack its tags, its moves or its result. */
public final class PgnParser implements GameParser {
    private static final List<String> DECISIVE_TAGS =
            List.of(Tags.FEN, Tags.VARIANT, Tags.GAME_TYPE, Tags.RESULT, Tags.WHITE, Tags.BLACK);

    private final TextCursor cursor;
    private final GameStartScanner start;
    private final FreeTextParser freeText;

    /**
     * Finds the first game.
     *
     * @throws BadInputException if the text holds something, but no game
     */
    public PgnParser(TextCursor cursor, Predicate<String> isFirstMove) {
        this.cursor = cursor;
        this.start = new GameStartScanner(cursor, isFirstMove);
        this.freeText = new FreeTextParser(cursor, start);
        if (freeText.readPreamble()) {
            throw new BadInputException(cursor.name() + ": no game begins before line " + cursor.line() + ", after "
                    + GameLimit.COMMENT.message());
        }
        if (cursor.peek() == TextCursor.END && !freeText.isEmpty()) {
            throw new BadInputException(cursor.name() + ": holds no game in PGN, PDN or JSON Lines;"
                    + " a game begins with a tag, with a move as in 1. e4, or with { on the first line");
        }
    }

    @Override
    public @Nullable ParsedGame next() {
        if (cursor.peek() == TextCursor.END) {
            return null;
        }
        ParsedGameBuilder game = new ParsedGameBuilder(cursor::line);
        freeText.flushTo(game);
        boolean hasMarker = readGame(game);
        ResultTag.finish(game);
        freeText.read(true);
        freeText.flushTo(game);
        long end = cursor.offset();
        freeText.read(false);
        if (cursor.peek() == TextCursor.END) {
            freeText.flushTo(game);
            end = cursor.offset();
        }
        return game.build(hasMarker, end);
    }

    /** Returns whether the game ends in a termination marker. */
    private boolean readGame(ParsedGameBuilder game) {
        MovetextParser movetext = new MovetextParser(cursor, game);
        while (!movetext.isFinished() && cursor.skipToToken() != TextCursor.END) {
            if (cursor.peek() == '[' && (!game.hasMoves() || TagPair.beginsAt(cursor))) {
                if (game.hasMoves() && !cursor.startsParagraph() && !TagPair.isQuoted(cursor)) {
                    game.warn("the game is taken to end here, without a result, at a tag that has no quotation marks");
                }
                if (game.hasMoves() || !readTag(game)) {
                    break;
                }
            } else if (game.isInVariation()) {
                movetext.readToken();
            } else if (game.hasMoves() && (movetext.atMoveOne() || atUnnumberedGame(game, movetext))) {
                break;
            } else if ((game.hasMoves() || !game.tags().isEmpty()) && start.atHeading()) {
                new CommentToken(cursor.restOfLine(GameLimit.COMMENT.max), Form.FREE_TEXT, cursor.line()).addTo(game);
            } else {
                movetext.readToken();
            }
        }
        return movetext.isFinished();
    }

    /** Where games have no tags, numbers or results, only an empty line parts them, and nothing is certain. */
    private boolean atUnnumberedGame(ParsedGameBuilder game, MovetextParser movetext) {
        int moves =
                cursor.startsLine() && game.tags().isEmpty() && !movetext.isNumbered() ? start.unnumberedMoves() : 0;
        if (moves == 0) {
            return false;
        }
        String cause = "no number, tag or result shows whether a new game begins here; ";
        boolean isNew = cursor.startsParagraph() && !start.hasResultAhead();
        if (cursor.startsParagraph()) {
            game.warn(cursor.line(), cause + (isNew ? "assumed that one does" : "assumed that none does"));
        } else if (moves > 1) {
            game.warnUnlessFinished(cursor.line(), cause + "assumed that none does");
        }
        return isNew;
    }

    /** Reads a tag, unless it belongs to the next game because this one has no more than tags. */
    private boolean readTag(ParsedGameBuilder game) {
        TagPair tag = TagPair.at(cursor);
        if (tag == null) {
            String text = cursor.restOfLine(GameLimit.TAG.max);
            game.fail(
                    text.length() > GameLimit.TAG.max
                            ? GameLimit.TAG.message()
                            : Printable.excerpt(text) + " is no whole tag, such as [Event \"Final\"]");
            return true;
        }
        if (game.tags().containsKey(tag.name())) {
            boolean isFirstAgain = game.tags().size() > 1
                    && game.tags().keySet().iterator().next().equals(tag.name());
            if (isFirstAgain || cursor.startsParagraph()) {
                return false;
            }
        }
        String name = standardName(tag.name());
        boolean isCode = name.equals(Tags.FEN) || name.equals(Tags.GAME_TYPE);
        game.tag(name, isCode ? Typography.plain(tag.value()) : tag.value());
        cursor.skip(tag.length());
        return true;
    }

    /** A tag that decides how a game is read or scored would be overlooked if typed as {@code fen}. */
    private static String standardName(String name) {
        for (String standard : DECISIVE_TAGS) {
            if (standard.equalsIgnoreCase(name)) {
                return standard;
            }
        }
        return name;
    }
}
