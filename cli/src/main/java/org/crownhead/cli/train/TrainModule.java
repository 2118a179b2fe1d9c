package org.crownhead.cli.train;

import org.crownhead.cli.command.CommandModule;

/** The commands and bindings for training and tuning. */
public final class TrainModule extends CommandModule {
    public TrainModule() {
        super(TrainCommand.class, TuneCommand.class);
    }
}
