package org.crownhead.web.analysis;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.List;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * The file beside an analysis's games, from which the library lists it without reading them.
 *
 * @param name the name of the file that was opened, if one was
 * @param variants the ids of its games' variants
 * @param puzzles whether its games are all puzzles, whose solutions must not be shown when it is opened
 */
record AnalysisInfo(int version, @Nullable String name, List<String> variants, int games, boolean puzzles) {
    static final int VERSION = 1;

    private static final String FILE = "analysis.json";
    private static final int MAX_BYTES = 1 << 20;
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    static AnalysisInfo read(Path folder) {
        Path file = folder.resolve(FILE);
        String text = TextFiles.read(file, MAX_BYTES);
        try {
            if (MAPPER.readTree(text).path("version").asInt() != VERSION) {
                throw new BadInputException(file + ": not version " + VERSION + " of its format");
            }
            return MAPPER.readValue(text, AnalysisInfo.class);
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + ": damaged, though the games beside it may be whole", e);
        }
    }

    void write(Path folder) {
        TextFiles.replace(folder.resolve(FILE), MAPPER.valueToTree(this) + "\n");
    }

    AnalysisInfo withGames(int count) {
        return new AnalysisInfo(version, name, variants, count, puzzles);
    }
}
