// Says what to do next on a board, from what the server offers and what is marked.

function toBegin(board, { next, bound }, { targets, obliged }) {
  const movesPiece = next.some((square) => board.pieces.at(square)?.side === board.frame.turn);
  const onlyDrops = next.length === 1 && board.geometry.heldIn(next[0]);
  if (bound) {
    return "Touch-move: play the piece on orange.";
  }
  if (board.frame.threatened.length > 0) {
    return "Check! Find a move that ends the attack.";
  }
  if (!movesPiece || onlyDrops) {
    return targets.length > 0 ? "Choose one of the dots." : "Choose a free place for your piece.";
  }
  return obliged.length > 0 ? "You must capture: move a piece on orange." : "Choose a piece to move.";
}

function toGoOn(board, { next }, { clicked }) {
  if (clicked.length === 1) {
    return "Now choose one of the marked squares.";
  }
  const takes = next.every((square) => square !== clicked[0] && board.pieces.at(square));
  return takes ? "Now choose a ringed piece to take." : "The move goes on: choose the next dot.";
}

export function promptFor(board, entry, isBegun, marks) {
  if (entry.next.length === 0) {
    return entry.moves.length > 1
      ? "Choose one of the buttons on the board."
      : !isBegun && "Press the button on the board.";
  }
  return isBegun ? toGoOn(board, entry, marks) : toBegin(board, entry, marks);
}
