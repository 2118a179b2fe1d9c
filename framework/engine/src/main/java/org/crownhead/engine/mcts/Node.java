package org.crownhead.engine.mcts;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A position in the tree, judged for the side that moved into it. */
final class Node {
    /** How eagerly moves with few visits are tried again, for results between 0 and 1. */
    private static final double EXPLORATION = 0.9;

    private static final Node[] LEAF = {};

    /** Orders proved wins first, the quickest foremost; then open and drawn moves by visits; then losses, the longest first. */
    private static final Comparator<Node> BEST_FIRST = Comparator.<Node>comparingDouble(
                    node -> node.isDecisive() ? node.result : 0.5)
            .thenComparingInt(node -> node.isDecisive() ? (node.result == 1 ? -node.plies : node.plies) : node.visits)
            .reversed();

    final long move;

    private Node[] children = LEAF;
    private int visits;
    private double points;
    /** The points that best play gives, once they are proved; until then not a number. */
    private double result = Double.NaN;
    /** For a proved result, the plies from here to the end. */
    private int plies;

    Node(long move) {
        this.move = move;
    }

    boolean isSolved() {
        return !Double.isNaN(result);
    }

    boolean isDecisive() {
        return result == 0 || result == 1;
    }

    boolean isLeaf() {
        return children.length == 0;
    }

    int visits() {
        return visits;
    }

    int plies() {
        return plies;
    }

    /** Returns the proved points, or else the mean so far, which begins at one half. */
    double value() {
        return isSolved() ? result : (points + 0.5) / (visits + 1);
    }

    void expand(long[] moves) {
        children = Arrays.stream(moves).mapToObj(Node::new).toArray(Node[]::new);
    }

    void end(double finalPoints) {
        result = finalPoints;
    }

    List<Node> ranking() {
        return Arrays.stream(children).sorted(BEST_FIRST).toList();
    }

    /** Picks a move by UCT: each once, and then by its value plus a bonus for doubt. A proved loss is never picked. */
    Node select() {
        double doubt = EXPLORATION * Math.sqrt(StrictMath.log(visits + 1));
        Node best = children[0];
        double bestBound = -1;
        for (Node child : children) {
            if (child.visits == 0) {
                return child;
            }
            double bound = child.result == 0 ? -1 : child.value() + doubt / Math.sqrt(child.visits);
            if (bound > bestBound) {
                best = child;
                bestBound = bound;
            }
        }
        return best;
    }

    void record(double pointsScored) {
        visits++;
        points += pointsScored;
    }

    /** Solves this position if one of its moves is a proved win, or all of them are proved. */
    void trySolve() {
        if (Arrays.stream(children).anyMatch(child -> child.result == 1)
                || Arrays.stream(children).allMatch(Node::isSolved)) {
            Node best = ranking().get(0);
            result = 1 - best.result;
            plies = best.plies + 1;
        }
    }
}
