package org.crownhead.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.crownhead.catalog.Variants;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Rules;
import org.crownhead.spi.VariantInfo;
import org.junit.jupiter.api.Test;

class EditionTest {
    private static final Variants VARIANTS = Variants.load();
    private static final VariantInfo HOUSE = VariantInfo.of("house", "House", "A house game", "The usual rules.");

    @Test
    void everyVariantHasItsOwnEditionAndTheSameEachTime() {
        assertThat(VARIANTS.all().stream().map(variant -> Edition.of(variant).rules()))
                .doesNotHaveDuplicates();
        assertThat(Edition.of(Variants.load().get("chess960"))).isEqualTo(Edition.of(VARIANTS.get("chess960")));
    }

    @Test
    void otherRulesUnderTheSameIdAndWordsAreRefused() {
        Edition ours = disguised("russian");
        Edition theirs = disguised("brazilian");

        ours.requireSame(disguised("russian"));
        assertThatThrownBy(() -> ours.requireSame(theirs)).hasMessage("its rules of house differ from the match's");
    }

    @Test
    void otherShippedWeightsAreRefused() {
        Edition ours = disguised("russian");
        Edition without = new Edition("house", ours.rules(), "");

        assertThatThrownBy(() -> ours.requireSame(without))
                .hasMessageContaining("the weights that ship with its house");
    }

    /** Returns the edition of a variant that is passed off as {@link #HOUSE}, whose weights are a test resource. */
    private static Edition disguised(String id) {
        return Edition.of(Disguise.of(VARIANTS.get(id)));
    }

    private record Disguise<B extends Board>(
            VariantInfo info,
            Layout layout,
            MoveGenerator<B> moveGenerator,
            Rules<B> rules,
            Notation<B> notation,
            Variant<B> real)
            implements Variant<B> {
        static <B extends Board> Disguise<B> of(Variant<B> real) {
            return new Disguise<>(HOUSE, real.layout(), real.moveGenerator(), real.rules(), real.notation(), real);
        }

        @Override
        public B newBoard() {
            return real.newBoard();
        }
    }
}
