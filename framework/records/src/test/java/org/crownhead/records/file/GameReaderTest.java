package org.crownhead.records.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.crownhead.records.Records.GUESSING;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameReaderTest {
    private static final List<String> ROUNDS =
            IntStream.range(0, 10_000).mapToObj(Integer::toString).toList();
    private static final String TEXT =
            ROUNDS.stream().map("[Round \"%s\"] 1. e4 *\n"::formatted).collect(Collectors.joining());

    @Test
    void gamesOfALongTextComeInOrder() {
        assertThat(GameReader.of(TEXT, "test", GUESSING).stream()
                        .map(game -> game.tags().get("Round")))
                .isEqualTo(ROUNDS);
    }

    @Test
    void gamesAreHandedOutBeforeALaterFailureToRead() {
        InputStream broken = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("the disk has gone");
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return read();
            }
        };
        InputStream in = new SequenceInputStream(new ByteArrayInputStream(TEXT.getBytes(UTF_8)), broken);
        List<ReadGame> read = new ArrayList<>();

        assertThatThrownBy(() -> GameReader.open(in, "test", GUESSING).forEach(read::add))
                .hasMessage("test: the disk has gone");
        assertThat(read).hasSizeGreaterThan(ROUNDS.size() / 2);
    }
}
