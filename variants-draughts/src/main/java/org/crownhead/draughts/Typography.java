package org.crownhead.draughts;

/** Undoes what keyboards and word processors do to draughts notation. */
final class Typography {
    // Cyrillic letters that look like Latin ones, the multiplication sign, dashes, and spaces that do not break.
    private static final String TYPED = "асехАСЕХВК×‐‑‒–—−\u00A0\u202F";
    private static final String MEANT = "acexACEXBKx------  ";

    private Typography() {}

    static String plain(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int at = TYPED.indexOf(letters[i]);
            letters[i] = at < 0 ? letters[i] : MEANT.charAt(at);
        }
        return new String(letters).strip();
    }
}
