package org.crownhead.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/**
 * Tells UTF-8, Windows-1252 and Windows-1251 apart by all that it has seen of one text. Each run of bytes beyond ASCII
 * is judged by itself, because collections are often joined from files in several encodings.
 */
final class EncodingGuess {
    private static final int FIRST_LETTER = 0xC0;
    private static final int LAST_LATIN_LEAD = 0xC3;

    private long utf8Runs;
    private long otherRuns;
    private long cyrillicWords;
    private long westernWords;

    /** Decodes the next block of the text. */
    String decode(byte[] bytes, int length) {
        for (int start = skip(bytes, 0, length, true); start < length; ) {
            int end = skip(bytes, start, length, false);
            weigh(bytes, start, end, length);
            start = skip(bytes, end, length, true);
        }
        if (otherRuns == 0) {
            return new String(bytes, 0, length, UTF_8);
        }
        Charset windows = Charset.forName(cyrillicWords > westernWords ? "windows-1251" : "windows-1252");
        StringBuilder text = new StringBuilder(length);
        for (int at = 0; at < length; ) {
            int start = skip(bytes, at, length, true);
            int end = skip(bytes, start, length, false);
            text.append(new String(bytes, at, start - at, ISO_8859_1));
            boolean isUtf8 = isUtf8(bytes, start, end) && !isChance(bytes, start, end);
            text.append(new String(bytes, start, end - start, isUtf8 ? UTF_8 : windows));
            at = end;
        }
        return text.toString();
    }

    static boolean isContinuation(byte b) {
        return (b & 0xC0) == 0x80;
    }

    /** An accented letter stands among Latin ones; Cyrillic letters stand together, or before a square's name. */
    private void weigh(byte[] bytes, int start, int end, int length) {
        if (isUtf8(bytes, start, end)) {
            utf8Runs++;
            return;
        }
        otherRuns++;
        int letters = 0;
        for (int i = start; i < end; i++) {
            letters += (bytes[i] & 0xFF) >= FIRST_LETTER && bytes[i] != (byte) '×' ? 1 : 0;
        }
        boolean inLatinWord = (start > 0 && isLatin(bytes[start - 1])) || (end < length && isLatin(bytes[end]));
        boolean inMove = (end < length && isDigit(bytes[end]))
                || (end + 1 < length && isLatin(bytes[end]) && isDigit(bytes[end + 1]));
        if (letters >= 3 || (letters > 0 && inMove) || (letters == 2 && !inLatinWord)) {
            cyrillicWords++;
        } else if (letters > 0 && inLatinWord) {
            westernWords++;
        }
    }

    /** A short word in a Windows encoding, or a letter and a quotation mark, can happen to be valid UTF-8. */
    private boolean isChance(byte[] bytes, int start, int end) {
        return otherRuns > utf8Runs && end > start && end - start <= 3 && (bytes[start] & 0xFF) > LAST_LATIN_LEAD;
    }

    private static boolean isUtf8(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end) {
            int lead = bytes[at++] & 0xFF;
            if (lead < 0xC2 || lead > 0xF4) {
                return false;
            }
            for (int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3; more > 0; more--) {
                if (at == end || !isContinuation(bytes[at++])) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int skip(byte[] bytes, int from, int length, boolean ascii) {
        int at = from;
        while (at < length && (bytes[at] >= 0) == ascii) {
            at++;
        }
        return at;
    }

    private static boolean isLatin(byte b) {
        return (b >= 'a' && b <= 'z') || (b >= 'A' && b <= 'Z');
    }

    private static boolean isDigit(byte b) {
        return b >= '0' && b <= '9';
    }
}
