// A game tree with variations and annotations, converted to and from a JSON Lines record.

/** The position after a move, or the start. Its first child continues its line; the others are variations. */
export class Node {
  children = [];
  /** Why this position cannot be reached, once it is known that a move on the way to it is illegal. */
  refusal = null;

  /** The ply is a move of a JSON record. The comments are those around a variation that starts with it. */
  constructor(parent = null, ply = {}, variationComments = {}) {
    this.parent = parent;
    this.ply = ply;
    this.variationComments = variationComments;
    this.depth = parent ? parent.depth + 1 : 0;
    parent?.children.push(this);
  }

  /** Adds a record's moves after this node. */
  addMoves(moves, variationComments = {}) {
    let last = this;
    for (const { variations = [], ...ply } of moves) {
      const parent = last;
      last = new Node(parent, ply, parent === this ? variationComments : {});
      for (const { moves: others, ...comments } of variations) {
        parent.addMoves(others, comments);
      }
    }
    return this;
  }

  /** Returns the node that a move leads to, adding it if it is new. */
  childFor(move) {
    return this.children.find((child) => child.ply.move === move) ?? new Node(this, { move });
  }

  /** Returns this node and those that continue its line. */
  line() {
    const nodes = [];
    for (let node = this; node; node = node.children[0]) {
      nodes.push(node);
    }
    return nodes;
  }

  /** Returns the nodes from the first move to this one. */
  path() {
    const nodes = [];
    for (let node = this; node.parent; node = node.parent) {
      nodes.unshift(node);
    }
    return nodes;
  }

  /** Returns the first nodes of the alternatives to this move. */
  variations() {
    return this.parent?.children[0] === this ? this.parent.children.slice(1) : [];
  }

  /** Returns which child to take at each node on the way to this one. */
  indexes() {
    return this.path().map((node) => node.parent.children.indexOf(node));
  }

  /** Follows such indexes from this node, as far as they lead. */
  descendant(indexes) {
    let node = this;
    for (const index of indexes) {
      if (!node.children[index]) {
        break;
      }
      node = node.children[index];
    }
    return node;
  }

  isInMainLine() {
    return this.indexes().every((index) => index === 0);
  }

  /** Marks this node, and all that follows it, as beyond an illegal move. */
  refuse(reason) {
    for (const node of this.line()) {
      node.refusal = reason;
      for (const variation of node.children.slice(1)) {
        variation.refuse(reason);
      }
    }
  }

  /** Removes this node with all that follows it, and returns its parent. A variation then takes its place. */
  remove() {
    this.parent.#setChildren(this.parent.children.filter((child) => child !== this));
    return this.parent;
  }

  /** Makes the way to this node the main line, and returns this node. */
  promote() {
    for (const node of this.path()) {
      node.parent.#setChildren([node, ...node.parent.children.filter((child) => child !== node)]);
    }
    return this;
  }

  /** Returns this node's line as the moves of a record. */
  toMoves() {
    return this.line()
      .filter((node) => node.parent)
      .map((node) => ({
        ...node.ply,
        variations: node
          .variations()
          .map((variation) => ({ ...variation.variationComments, moves: variation.toMoves() })),
      }));
  }

  /** A variation that now continues the line has no parentheses, so the comments at them go to the nearest moves. */
  #setChildren(children) {
    this.children = children;
    const [first] = children;
    if (first) {
      this.#addComments(first.variationComments.before);
      first.line().at(-1).#addComments(first.variationComments.after);
      first.variationComments = {};
    }
  }

  #addComments(texts = []) {
    if (texts.length > 0) {
      this.ply = { ...this.ply, comments: [...(this.ply.comments ?? []), ...texts] };
    }
  }
}
