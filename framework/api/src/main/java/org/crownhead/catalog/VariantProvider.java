package org.crownhead.catalog;

import java.util.List;
import org.crownhead.game.Variant;

/**
 * The service through which a jar brings variants. An implementation is public, has a public constructor without
 * arguments, and is named in {@code META-INF/services/org.crownhead.catalog.VariantProvider}. A single source file
 * that is loaded as a plugin needs only the constructor.
 */
public interface VariantProvider {
    /** Returns the variants, in the order in which to list them. Called at every start, so it should do little. */
    List<Variant<?>> variants();
}
