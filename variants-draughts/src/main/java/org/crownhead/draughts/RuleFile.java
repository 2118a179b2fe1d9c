package org.crownhead.draughts;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.crownhead.game.Variant;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/**
 * Reads a rule file into a variant. This class reads what names and files the game, none of which is inherited;
 * {@link RuleSetReader} reads its rules.
 */
final class RuleFile {
    private static final int VERSION = 1;
    private static final String ID_FORM =
            "up to 40 lower-case letters, digits, hyphens and underscores, beginning with a letter, and not \"all\"";

    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_SUMMARY = 200;
    private static final int LONGEST_PARAGRAPH = 2000;

    private final JsonValue root;
    private final List<Variant<?>> installed;

    private RuleFile(JsonValue root, List<Variant<?>> installed) {
        this.root = root;
        this.installed = installed;
    }

    /** Reads the text of a file, which may extend any installed game of draughts. */
    static DraughtsVariant read(String file, String text, List<Variant<?>> installed) {
        JsonValue root = JsonTree.parse(file, text);
        // The version comes first, as a later one may have keys that this one does not know.
        JsonValue version = root.get("version");
        if (version.numberOr(VERSION, 1, 999_999_999) > VERSION) {
            throw version.refuse("the file is of version " + version.text() + ", and this Crownhead reads version "
                    + VERSION + "; use a later Crownhead");
        }
        root.object(
                "$schema",
                "version",
                "id",
                "extends",
                "aliases",
                "name",
                "summary",
                "description",
                "source",
                "gameType",
                "rank",
                "board",
                "firstMove",
                "noMove",
                "men",
                "kings",
                "capture",
                "draws",
                "notation");
        root.get("$schema").lineOr("", LONGEST_PARAGRAPH);
        return new RuleFile(root, installed).variant();
    }

    private DraughtsVariant variant() {
        List<String> ids = new ArrayList<>();
        addId(root.get("id"), ids);
        for (JsonValue alias : root.get("aliases").list("ids")) {
            addId(alias, ids);
        }
        String id = ids.get(0);
        DraughtsVariant parent = root.get("extends").isGiven() ? parent(root.get("extends")) : null;
        RuleSet rules = RuleSetReader.read(root, parent == null ? RuleSetReader.DEFAULTS : parent.ruleSet());
        String summary =
                "A variant of " + (parent == null ? "draughts" : parent.info().name());
        VariantInfo info = new VariantInfo(
                id,
                ids.subList(1, ids.size()),
                root.get("name").lineOr(id, LONGEST_NAME),
                DraughtsVariant.FAMILY,
                root.get("summary").lineOr(summary, LONGEST_SUMMARY),
                paragraphs(rules));
        return new DraughtsVariant(info, filing(id, rules), rules);
    }

    private void addId(JsonValue value, List<String> ids) {
        String id = value.text();
        if (!value.isText() || !VariantInfo.isId(id)) {
            throw value.mustBe(ID_FORM);
        }
        if (ids.contains(id)) {
            throw value.refuse("duplicate id \"" + id + "\": this file has it already");
        }
        for (Variant<?> other : installed) {
            if (isCalled(other, id)) {
                throw value.refuse(
                        "duplicate id \"" + id + "\": " + other.info().name() + " has it already");
            }
        }
        ids.add(id);
    }

    private DraughtsVariant parent(JsonValue value) {
        String id = value.line(LONGEST_NAME).toLowerCase(Locale.ROOT);
        List<String> known = new ArrayList<>();
        for (Variant<?> other : installed) {
            if (other instanceof DraughtsVariant draughts) {
                if (isCalled(draughts, id)) {
                    return draughts;
                }
                known.add(draughts.info().id());
            }
        }
        throw value.refuse("no game of draughts called \"" + Printable.excerpt(id) + "\" is loaded"
                + Suggestion.adviceOn(id, known, "the games"));
    }

    private static boolean isCalled(Variant<?> variant, String id) {
        return variant.info().id().equals(id) || variant.info().aliases().contains(id);
    }

    private List<String> paragraphs(RuleSet rules) {
        List<String> paragraphs = new ArrayList<>();
        if (root.get("description").isGiven()) {
            paragraphs.add(root.get("description").line(LONGEST_PARAGRAPH));
        }
        paragraphs.addAll(RulesInWords.of(rules));
        if (root.get("source").isGiven()) {
            paragraphs.add("Source: " + root.get("source").line(LONGEST_PARAGRAPH));
        }
        return paragraphs;
    }

    private Filing filing(String id, RuleSet rules) {
        Filing.ResultStyle onePoint = rules.firstMove() == Side.BLACK
                ? Filing.ResultStyle.ONE_POINT_BLACK_FIRST
                : Filing.ResultStyle.ONE_POINT;
        Filing filing = Filing.of(id)
                .withFormat(Filing.Format.PDN)
                .withResults(rules.notation().twoPointWin() ? Filing.ResultStyle.TWO_POINTS : onePoint)
                .withRank(root.get("rank").numberOr(Filing.UNRANKED, 1, Filing.UNRANKED));
        JsonValue gameType = root.get("gameType");
        if (!gameType.isGiven()) {
            return filing;
        }
        int number = gameType.number(1, 999);
        for (Variant<?> other : installed) {
            if (other.filing().gameType().orElse(0) == number) {
                throw gameType.refuse(other.info().name() + " has the number " + number
                        + " already; leave it out, and games are filed under the id");
            }
        }
        return filing.withGameType(number).withTagName("");
    }
}
