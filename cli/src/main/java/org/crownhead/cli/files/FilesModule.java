package org.crownhead.cli.files;

import com.google.inject.Provides;
import org.crownhead.cli.command.CommandModule;
import org.crownhead.text.TextFiles;

/** The commands and bindings for game files. */
public final class FilesModule extends CommandModule {
    public FilesModule() {
        super(ReplayCommand.class, ConvertCommand.class, ExploreCommand.class, ReviewCommand.class);
    }

    @Provides
    FileReplacer replacer() {
        return TextFiles::replace;
    }
}
