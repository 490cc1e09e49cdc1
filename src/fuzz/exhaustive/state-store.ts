import { movableLanes } from '../../hang/fairness/weak-fairness.ts';
import { agentKey, type CodeAgent, type Machine, owedBlocks, sharedStateKey, Warp } from '../../sim/index.ts';
import type { Configuration, Local, Move, World } from './graph.ts';
import type { InvisibleTurns } from './invisible-turns.ts';

/** The search cannot tell states apart. */
export class HiddenState extends Error {}

/** Gives one object for each distinct world and each distinct state of a warp. */
export class StateStore {
  /** The start of the run is a move too, since it asks which blocks are first. */
  readonly start: Move = { agent: '', outcomes: [], untried: [] };
  /** How many have been simulated. */
  outcomes = 0;
  private readonly worlds = new Map<string, World>();
  private readonly locals = new Map<string, Local>();

  constructor(readonly unseen: InvisibleTurns) {}

  read(machine: Machine): Configuration {
    const warps = machine.codeAgents.sort((a, b) => (a.name < b.name ? -1 : 1));
    return { world: this.worldOf(machine, warps), locals: warps.map((warp) => this.localOf(warp)) };
  }

  private worldOf(machine: Machine, warps: readonly CodeAgent[]): World {
    const key = sharedStateKey(machine);
    if (key === undefined)
      throw new HiddenState('A host thread has state that cannot be compared, as with --handlers.');
    const known = this.worlds.get(key);
    if (known) return known;
    for (const gpu of machine.gpus) this.unseen.inspect(gpu);
    const owed = new Set(machine.gpus.flatMap((gpu) => [...owedBlocks(gpu)]));
    const world = {
      id: this.worlds.size,
      warps: warps.map(({ name }) => name),
      owed: warps.map((agent) => !(agent instanceof Warp) || owed.has(agent.block)),
      hosts: machine.hostAgents.filter((host) => !host.waitingOn()).map(({ name }) => name),
      moves: new Map(),
    };
    this.worlds.set(key, world);
    return world;
  }

  private localOf(warp: CodeAgent): Local {
    const key = agentKey(warp);
    const local = this.locals.get(key) ?? { id: this.locals.size, movable: movableLanes(warp) };
    this.locals.set(key, local);
    return local;
  }
}
