package org.crownhead.draughts;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Side;
import org.crownhead.text.Printable;

/** Reads and writes positions as PDN's FEN, such as {@code W:Wa1,Kc3:Bh8}, and reads the Hub protocol's form too. */
final class Fen {
    private static final Pattern SPACES = Pattern.compile("\\s*([:,-])\\s*");
    private static final Pattern HUB = Pattern.compile("[WB][wbWBe]{4,}");
    private static final Pattern MOVE_COUNTER = Pattern.compile("[HhFf]\\d+");
    private static final Pattern PIECES =
            Pattern.compile("([Kk]?)\\s*(?:([A-Za-z]\\d{1,2})|(\\d{1,3})(?:-(\\d{1,3}))?)");
    private static final int FILE_K = 'k' - 'a';

    private final Geometry geometry;
    private final SquareNames names;
    private final int mostPieces;

    Fen(Geometry geometry, SquareNames names, int mostPieces) {
        this.mostPieces = mostPieces;
        this.geometry = geometry;
        this.names = names;
    }

    String write(Setup setup) {
        return letter(setup.turn()) + ":" + write(setup, Side.WHITE) + ":" + write(setup, Side.BLACK);
    }

    Setup read(String text, Consumer<String> warnings) {
        String plain = SPACES.matcher(Typography.plain(text)).replaceAll("$1");
        Reading reading = new Reading(text);
        if (HUB.matcher(plain).matches()) {
            reading.readHub(plain);
        } else {
            reading.readFen(plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain);
        }
        return reading.finish(warnings);
    }

    private String write(Setup setup, Side side) {
        StringJoiner list = new StringJoiner(",", letter(side), "");
        for (int square : names.inOrder(setup.pieces(side))) {
            list.add(((setup.kings() >>> square & 1) != 0 ? "K" : "") + names.write(square));
        }
        return list.toString();
    }

    private static String letter(Side side) {
        return side == Side.WHITE ? "W" : "B";
    }

    /** The pieces found so far in one text. */
    private final class Reading {
        private final String text;
        private final long[] pieces = new long[2];
        private Side turn = Side.WHITE;
        private long kings;

        Reading(String text) {
            this.text = text;
        }

        void readHub(String plain) {
            if (plain.length() != names.count() + 1) {
                throw bad("a Hub position has the side to move and then " + names.count() + " squares, not "
                        + (plain.length() - 1));
            }
            turn = side(plain);
            for (int number = 1; number < plain.length(); number++) {
                String letter = plain.substring(number, number + 1);
                if (!letter.equals("e")) {
                    put(side(letter), Character.isUpperCase(letter.charAt(0)), names.withNumber(number));
                }
            }
        }

        void readFen(String plain) {
            String[] fields = plain.split(":", -1);
            if (fields.length < 3 || fields[0].length() != 1) {
                throw bad("write the side to move, White's pieces and Black's, like " + example());
            }
            turn = side(fields[0]);
            if (side(fields[1]) == side(fields[2])) {
                throw bad(side(fields[1]) + "'s pieces are listed twice, and the other side's not at all");
            }
            readList(fields[1]);
            readList(fields[2]);
            for (int i = 3; i < fields.length; i++) {
                // Some programs add the numbers of half moves and moves, which no rule here depends on.
                if (!fields[i].isEmpty() && !MOVE_COUNTER.matcher(fields[i]).matches()) {
                    throw bad("\"" + Printable.excerpt(fields[i]) + "\" follows the pieces of both sides");
                }
            }
        }

        Setup finish(Consumer<String> warnings) {
            if ((pieces[0] | pieces[1]) == 0) {
                throw bad("the board is empty");
            }
            for (Side side : Side.values()) {
                long own = pieces[side.ordinal()];
                if (Long.bitCount(own) > mostPieces) {
                    throw bad(side + " has " + Long.bitCount(own) + " pieces; the limit is " + mostPieces);
                }
                for (int square : names.inOrder(own & ~kings & geometry.lastRow(side))) {
                    warnings.accept(side + "'s man on " + names.write(square) + " is on its last row, so it is a king");
                    kings |= 1L << square;
                }
            }
            return new Setup(turn, pieces[Side.WHITE.ordinal()], pieces[Side.BLACK.ordinal()], kings);
        }

        private void readList(String field) {
            for (String item : field.substring(1).split(",", -1)) {
                if (!item.isBlank()) {
                    readItem(side(field), item.strip());
                }
            }
        }

        private void readItem(Side side, String item) {
            Matcher parts = PIECES.matcher(item);
            if (!parts.matches()) {
                throw bad("\"" + Printable.excerpt(item) + "\" is no square; write a position like " + example());
            }
            boolean king = !parts.group(1).isEmpty();
            if (parts.group(2) != null) {
                put(side, king, square(parts.group(2)));
            } else if (item.startsWith("k")
                    && parts.group(4) == null
                    && geometry.shape().width() > FILE_K) {
                put(side, false, square("k" + parts.group(3)));
            } else {
                readRange(side, king, parts.group(3), parts.group(4) == null ? parts.group(3) : parts.group(4));
            }
        }

        private void readRange(Side side, boolean king, String first, String last) {
            if (Integer.parseInt(first) > Integer.parseInt(last)) {
                throw bad("the range " + first + "-" + last + " runs backward");
            }
            for (int number = Integer.parseInt(first); number <= Integer.parseInt(last); number++) {
                put(side, king, square(Integer.toString(number)));
            }
        }

        private int square(String typed) {
            String name = typed.toLowerCase(Locale.ROOT);
            long square = names.read(name);
            if (square == 0) {
                throw bad(names.whyNoSquare(name));
            }
            return Long.numberOfTrailingZeros(square);
        }

        private void put(Side side, boolean king, int square) {
            if (((pieces[0] | pieces[1]) >>> square & 1) != 0) {
                throw bad("square " + names.write(square) + " is used twice");
            }
            pieces[side.ordinal()] |= 1L << square;
            kings |= king ? 1L << square : 0;
        }

        private Side side(String field) {
            for (Side side : Side.values()) {
                if (field.regionMatches(true, 0, letter(side), 0, 1)) {
                    return side;
                }
            }
            throw bad("each part begins with W or B, like " + example());
        }

        private String example() {
            long king = Long.lowestOneBit(geometry.all());
            long man = Long.lowestOneBit(geometry.all() ^ king);
            return write(new Setup(Side.WHITE, king | man, Long.highestOneBit(geometry.all()), king));
        }

        private BadPositionException bad(String why) {
            return new BadPositionException(text, why);
        }
    }
}
