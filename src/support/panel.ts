/** A runtime's state, as a table. */
export interface Panel {
  readonly title: string;
  readonly summary: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The same in sentences, for each warp of the block. The timeline prints one whenever it is new. */
  readonly remarks?: readonly (readonly string[])[];
}
