package org.crownhead.records.file;

import java.util.List;
import java.util.function.Predicate;
import org.crownhead.records.Tags;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/** Divides PGN or PDN, whose syntax is the same, into games. A game may lack its tags, its moves or its result. */
final class PgnParser implements Drafts {
    private static final List<String> DECISIVE_TAGS = List.of(Tags.FEN, Tags.VARIANT, Tags.GAME_TYPE);

    private final Source source;
    private final Prose prose;

    /**
     * Finds the first game.
     *
     * @throws BadInputException if the text holds something, but no game
     */
    PgnParser(Source source, Predicate<String> isFirstMove) {
        this.source = source;
        this.prose = new Prose(source, isFirstMove);
        if (prose.readPreface()) {
            throw new BadInputException(source.name() + ": no game begins before line " + source.line() + ", after "
                    + GameLimit.COMMENT.refusal());
        }
        if (source.peek() == Source.END && !prose.isEmpty()) {
            throw new BadInputException(source.name() + ": holds no game in PGN, PDN or JSON Lines;"
                    + " a game begins with a tag, with a move as in 1. e4, or with { on the first line");
        }
    }

    @Override
    public @Nullable Draft next() {
        if (source.peek() == Source.END) {
            return null;
        }
        DraftBuilder game = new DraftBuilder(source::line);
        prose.moveTo(game);
        readGame(game);
        prose.read(true);
        prose.moveTo(game);
        prose.read(false);
        if (source.peek() == Source.END) {
            prose.moveTo(game);
        }
        return game.build();
    }

    private void readGame(DraftBuilder game) {
        MoveParser moves = new MoveParser(source, game);
        while (!moves.isOver() && source.skipSpace() != Source.END) {
            if (source.peek() == '[' && (!game.hasMoves() || TagPair.beginsAt(source))) {
                if (game.hasMoves() || !readTag(game)) {
                    return;
                }
            } else if (source.startsLine() && game.hasMoves() && !game.isInVariation() && numbersAnew()) {
                return;
            } else if (!game.isInVariation() && (game.hasMoves() || !game.tags().isEmpty()) && prose.isHeading()) {
                game.comment(source.restOfLine(GameLimit.COMMENT.most));
            } else {
                moves.readToken();
            }
        }
    }

    /** Reads a tag, unless it belongs to the next game because this one has no more than tags. */
    private boolean readTag(DraftBuilder game) {
        TagPair tag = TagPair.at(source);
        if (tag == null) {
            String text = source.restOfLine(GameLimit.TAG.most);
            game.fail(
                    text.length() > GameLimit.TAG.most
                            ? GameLimit.TAG.refusal()
                            : Printable.excerpt(text) + " is no whole tag, such as [Event \"Final\"]");
            return true;
        }
        if (game.tags().containsKey(tag.name())) {
            boolean isFirstAgain = game.tags().size() > 1
                    && game.tags().keySet().iterator().next().equals(tag.name());
            if (isFirstAgain || source.startsParagraph()) {
                return false;
            }
        }
        game.tag(standardCase(tag.name()), tag.value());
        source.skip(tag.length());
        return true;
    }

    /** The tags that decide how the moves are read would otherwise be overlooked when typed in small letters. */
    private static String standardCase(String name) {
        for (String standard : DECISIVE_TAGS) {
            if (standard.equalsIgnoreCase(name)) {
                return standard;
            }
        }
        return name;
    }

    /** Returns whether the first side's move 1 comes next. */
    private boolean numbersAnew() {
        return source.peek() == '1' && source.peek(1) == '.' && !Words.isDot(source.peek(Words.endOfGap(source, 2)));
    }
}
