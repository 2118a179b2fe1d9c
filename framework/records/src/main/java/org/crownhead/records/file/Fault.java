package org.crownhead.records.file;

/**
 * What is wrong with a game, and where.
 *
 * @param line the line of the file, counted from 1
 */
record Fault(long line, String cause) {}
