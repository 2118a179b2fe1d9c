package org.crownhead.engine.search;

import org.crownhead.engine.eval.Evaluation;
import org.crownhead.tablebase.Prober;
import org.jspecify.annotations.Nullable;

/** What one thread searches with. Only the evaluation and the options are shared whole. */
record ThreadData(
        Evaluation evaluation,
        TieredTable table,
        SearchHistory histories,
        SearchOptions options,
        @Nullable Prober<?> prober) {}
