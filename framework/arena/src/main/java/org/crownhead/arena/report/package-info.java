/** Results for people: tables and sentences that the terminal shares, and the page {@code report.html}. */
@NullMarked
package org.crownhead.arena.report;

import org.jspecify.annotations.NullMarked;
