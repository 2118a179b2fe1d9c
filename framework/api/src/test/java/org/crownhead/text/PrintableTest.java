package org.crownhead.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PrintableTest {
    @Test
    void anExcerptNeverEndsInHalfACharacter() {
        String crown = Character.toString(0x1F451);
        assertThat(Printable.excerpt("x" + crown.repeat(100))).isEqualTo("x" + crown.repeat(59) + "...");
        assertThat(Printable.excerpt(crown.repeat(100))).isEqualTo(crown.repeat(60) + "...");
    }
}
