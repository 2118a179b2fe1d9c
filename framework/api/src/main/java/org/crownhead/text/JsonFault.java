package org.crownhead.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words a JSON parser's complaint for the person who wrote the file. */
public final class JsonFault {
    private static final Pattern LAST_COMMA = Pattern.compile(
            "Unexpected character \\('([}\\]])'.*(?:double-quote to start field name|expected a (?:valid )?value)");
    private static final Pattern CHARACTER_CODE = Pattern.compile(" \\(code [^)]*\\)");
    private static final Pattern ADVICE_TO_PROGRAMMERS =
            Pattern.compile(" \\((?:for |not recognized|consider|start marker|bound as)|: enable |: was expecting \\(");

    private JsonFault() {}

    /** Returns one short line, given the message of one of Jackson's exceptions. */
    public static String inWords(String message) {
        Matcher comma = LAST_COMMA.matcher(message);
        if (comma.lookingAt()) {
            return "nothing follows the comma or colon before " + comma.group(1);
        }
        String plain = CHARACTER_CODE.matcher(message).replaceAll("");
        return Printable.excerpt(ADVICE_TO_PROGRAMMERS.split(plain, 2)[0]);
    }
}
