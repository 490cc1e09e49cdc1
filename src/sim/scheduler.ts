/** Whatever takes turns: a warp, a host thread, a network delivery. */
export interface Agent {
  /** The same in every run of one scenario, so that a stored schedule can refer to it. */
  readonly name: string;
}

/** The decisions other than who goes next. Option 0 is always what the device does by default. */
export type ChoiceKind =
  /** Which of the blocks that have not started is next, counting from the lowest. */
  | 'block'
  /** Which side of a divergent branch goes first. */
  | 'side'
  /** Which lane wins when several store different values to one address, counting from the highest. */
  | 'winner'
  // The rest arise only under independent scheduling.
  /** Which part of a warp takes its turn. */
  | 'part'
  /** Whether the sides of a divergent branch stop waiting for each other. */
  | 'apart'
  /** How many of the running lanes, from the lowest, go on without the others. */
  | 'split'
  /** Which other part at the same instruction joins the running one. */
  | 'merge';

/** The one door for every choice. A run is a function of its program, its launches and these answers. */
export interface Scheduler {
  /** `agent` can take a turn. It is not offered again until it has had one. */
  offer(agent: Agent): void;
  /** Takes one of the offered agents. It returns nothing only when there is none. */
  next(): Agent | undefined;
  /**
   * How many choice points the agent that was just taken may pass. A choice point lies before each
   * operation that another agent can see, and at the end of each round of a loop.
   */
  quantum(): number;
  /** A number below `options`. A scheduler without this takes every default, and the engine runs faster. */
  choose?(kind: ChoiceKind, options: number, agent: Agent): number;
  /** The agent's turn ended in a failed poll or a sleep, so it probably needs another agent to move. */
  spun?(agent: Agent): void;
}
