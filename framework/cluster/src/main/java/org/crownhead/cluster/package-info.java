/**
 * A match's games on many machines. A {@link org.crownhead.cluster.Worker} lends one, a {@link
 * org.crownhead.cluster.ClusterRunner} uses them, and both read a {@link org.crownhead.cluster.ClusterFolder}.
 */
@NullMarked
package org.crownhead.cluster;

import org.jspecify.annotations.NullMarked;
