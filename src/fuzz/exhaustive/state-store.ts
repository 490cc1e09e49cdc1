import { movableLanes } from '../../hang/fairness/weak-fairness.ts';
import {
  type Agent,
  agentKey,
  type CodeAgent,
  type Machine,
  owedBlocks,
  sharedStateKey,
  Warp,
} from '../../sim/index.ts';
import { Digest } from '../../support/digest.ts';
import {
  type AgentState,
  type Configuration,
  isSame,
  newMove,
  type Outcome,
  type SharedState,
  type State,
} from './graph.ts';

/** The search cannot tell states apart. */
export class HiddenState extends Error {}

const EMPTY_DIGEST = new Digest().toString();

const agentsOf = (machine: Machine): CodeAgent[] => machine.codeAgents.sort((a, b) => (a.name < b.name ? -1 : 1));

/** Gives one object for each distinct state, and for each distinct part of one. */
export class StateStore {
  /** The start of the run is a move too, since it chooses which blocks are first. */
  readonly start = newMove('');
  readonly states: State[] = [];
  private readonly buckets = new Map<number, State>();
  private readonly shared = new Map<string, SharedState>();
  private readonly own = new Map<string, AgentState>();

  /**
   * @param output is what the program has printed, which the machine does not keep.
   * @param last is the state before the latest move, and its agent. No other agent changes unless the shared part does.
   */
  read(
    machine: Machine,
    output: Digest,
    last?: { readonly before: Configuration; readonly agent: Agent },
  ): Configuration {
    const shared = this.sharedStateOf(machine, output);
    if (last?.before.shared !== shared || machine.processes.some(({ hostCode }) => hostCode.size > 0))
      return { shared, own: agentsOf(machine).map((agent) => this.stateOf(agent)) };
    const { before, agent } = last;
    const index = shared.agents.indexOf(agent.name);
    return { shared, own: index < 0 ? before.own : before.own.with(index, this.stateOf(agent as CodeAgent)) };
  }

  add(configuration: Configuration, from: State | undefined, by: Outcome): State {
    let hash = configuration.shared.id;
    for (const { id } of configuration.own) hash = Math.imul(hash, 0x9e3779b1) + id;
    // V8 keeps integers of 30 bits unboxed.
    hash &= 0x3fffffff;
    const first = this.buckets.get(hash);
    let state = first;
    while (state && !isSame(state, configuration)) state = state.nextInBucket;
    if (!state) {
      state = {
        shared: configuration.shared,
        own: configuration.own,
        from,
        by,
        preemptions: Infinity,
        successors: undefined,
        isDeadEnd: false,
        nextInBucket: first,
      };
      this.buckets.set(hash, state);
      this.states.push(state);
    }
    return state;
  }

  private sharedStateOf(machine: Machine, output: Digest): SharedState {
    const ofMachine = sharedStateKey(machine);
    if (ofMachine === undefined)
      throw new HiddenState('A host thread has state that cannot be compared, as with --handlers.');
    const key = ofMachine + output.toString();
    const known = this.shared.get(key);
    if (known) return known;
    const agents = agentsOf(machine);
    const owed = new Set(machine.gpus.flatMap((gpu) => [...owedBlocks(gpu)]));
    const histories = new Digest();
    machine.memoryModel.digest(histories);
    const shared = {
      id: this.shared.size,
      agents: agents.map(({ name }) => name),
      owed: agents.map((agent) => !(agent instanceof Warp) || owed.has(agent.block)),
      hostMoves: machine.hostAgents.filter((host) => !host.waitingOn()).map(({ name }) => newMove(name)),
      moves: agents.map(() => new Map()),
      isSettled: histories.toString() === EMPTY_DIGEST,
      sources: [],
    };
    this.shared.set(key, shared);
    return shared;
  }

  private stateOf(agent: CodeAgent): AgentState {
    const key = agentKey(agent);
    const state = this.own.get(key) ?? { id: this.own.size, movable: movableLanes(agent), mayStutter: false };
    this.own.set(key, state);
    return state;
  }
}
