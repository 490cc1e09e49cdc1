interface Piece {
  start: number;
  end: number;
}

/** The large pieces of the arena that are free, in order of address. Neighbours are joined, and the first that fits is cut. */
export class FreeList {
  private pieces: Piece[] = [];

  /** Nothing if none is large enough. One that ends at `top` may reach beyond it. */
  find(size: number, top: number): number | undefined {
    return this.pieces.find(({ start, end }) => end - start >= size || end === top)?.start;
  }

  /** Takes the first bytes of the piece that starts there, if one does. */
  cut(start: number, size: number): void {
    const piece = this.pieces.find((candidate) => candidate.start === start);
    if (!piece) return;
    piece.start += size;
    if (piece.start >= piece.end) this.pieces.splice(this.pieces.indexOf(piece), 1);
  }

  add(start: number, size: number): void {
    const end = start + size;
    const before = this.pieces.find((piece) => piece.end === start);
    const after = this.pieces.find((piece) => piece.start === end);
    const others = this.pieces.filter((piece) => piece !== before && piece !== after);
    this.pieces = [...others, { start: before?.start ?? start, end: after?.end ?? end }].sort(
      (a, b) => a.start - b.start,
    );
  }

  clear(): void {
    this.pieces = [];
  }
}
