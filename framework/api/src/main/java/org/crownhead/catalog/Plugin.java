package org.crownhead.catalog;

import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** Code that brings providers of Crownhead's services. */
interface Plugin {
    /** The services, by name because the players' package builds on this one. */
    List<String> SERVICES = List.of(
            VariantProvider.class.getName(), "org.crownhead.player.PlayerProvider", RuleFileLoader.class.getName());

    /** Returns what to call it in an error. */
    String name();

    /** Finds a service's providers, none of them created yet. If finding one throws, the rest can still be found. */
    <S> Iterator<Supplier<S>> providers(Class<S> service);
}
