package org.crownhead.arena.match;

import org.crownhead.arena.stats.Summary;

/**
 * What a match has shown so far.
 *
 * @param plan the match
 * @param progress how far it has come
 * @param summary the standings of its finished games
 */
public record MatchResults(MatchPlan plan, Progress progress, Summary summary) {}
