import type { Allocation, NativeCall, Process } from '../../sim/index.ts';
import { Fault } from '../../support/findings.ts';
import { laneBit } from '../../support/masks.ts';
import { capitalize } from '../../support/text.ts';
import { ELEMENT_TYPES } from '../algorithms/operators.ts';
import type { Agreement } from '../check/agreement.ts';
import { InFlightBuffers } from '../check/in-flight-buffers.ts';
import { KINDS, NO_TEAM } from '../device/wire.ts';
import { type CollectiveCall, Misuse } from '../engine/calls.ts';
import { CallEvent } from '../engine/event.ts';
import type { Host } from '../engine/host.ts';
import type { RankTeam } from '../engine/team.ts';
import { CALLS_SYMBOL } from '../symbols.ts';
import { ProgressThread } from './agents.ts';
import { buffersOf, HostMemory } from './buffers.ts';
import { EventWords } from './event-words.ts';
import { type CallRecord, callSiteOf } from './record.ts';
import { type CallKind, type CollectiveKind, halvesOf, isTransfer, nameIn, parseRequest } from './request.ts';
import { UserOperators } from './user-operators.ts';

/** Joins one rank's device to its engine. */
export class RankEndpoint {
  readonly events: EventWords;
  readonly inFlight = new InFlightBuffers();
  private readonly thread: ProgressThread;
  private readonly memory: HostMemory;
  private readonly operators: UserOperators;
  /** The engine keeps a team until every member has let it go. */
  private readonly destroyed = new WeakSet<RankTeam>();
  private readonly callCounter: Allocation;

  /** @param started is told of each call that reaches the engine. */
  constructor(
    readonly process: Process,
    readonly host: Host,
    private readonly agreement: Agreement,
    private readonly started: (record: CallRecord) => void,
  ) {
    this.thread = new ProgressThread(host, () => this.events.unseen.values());
    this.memory = new HostMemory(process.machine, this.thread);
    this.events = new EventWords(process, this.memory);
    this.operators = new UserOperators(process, this.thread, ({ serial }) => {
      this.thread.history.word(serial);
      this.host.wake();
    });
    this.callCounter = process.variable(CALLS_SYMBOL) as Allocation;
    process.machine.hostAgents.push(this.thread);
  }

  /** Gives the reply to a device's request: an event, or the answer to a question. */
  serve(caller: NativeCall): bigint {
    const [code, id] = halvesOf(caller.args[0]);
    let kind: CollectiveKind | undefined;
    try {
      kind = nameIn(KINDS, code, 'collective');
      const team = this.teamCalled(Number(id));
      if (kind === 'teamRank' || kind === 'teamSize') return BigInt(kind === 'teamRank' ? team.rank : team.size);
      return this.start(caller, kind, team);
    } catch (error) {
      if (!(error instanceof Misuse)) throw error;
      const { agent: warp, lane } = caller;
      throw new Fault({
        kind: 'protocol',
        severity: 'error',
        message: `A call of ${kind ?? 'a collective'} on rank ${this.process.rank} is refused: ${error.message}.`,
        notes: [{ text: `${capitalize(warp.describe(laneBit(lane)))} makes it here.`, stack: callSiteOf(caller) }],
        hint: error.hint,
      });
    }
  }

  see(event: bigint): void {
    const call = this.events.see(event);
    if (call) this.inFlight.settle(call);
  }

  private teamCalled(id: number): RankTeam {
    const team = this.host.teams.get(id);
    if (team && !this.destroyed.has(team)) return team;
    if (id === NO_TEAM)
      throw new Misuse('its team is NO_TEAM', 'A rank that gave `split` a negative colour has no team.');
    const hint = 'Use a team that `split` gave this rank, and that it has not destroyed.';
    throw new Misuse(`this rank is in no team with the id ${id}`, hint);
  }

  private start(caller: NativeCall, kind: CallKind, team: RankTeam): bigint {
    const { events, host, agreement } = this;
    const request = parseRequest(kind, team, caller.args.slice(1));
    const buffers = buffersOf(caller, request, team);
    const word = events.allocate();
    const event = new CallEvent((result) => events.fire(word, result));
    const stack = callSiteOf(caller);
    const record: CallRecord = {
      ...buffers,
      rank: host.rank,
      team,
      request,
      stack,
      event,
      meeting: agreement.next(team),
    };
    events.unseen.set(word.physical, record);
    this.inFlight.lend(record);
    this.remember(caller, record);
    if (kind === 'destroyTeam') this.destroyed.add(team);
    // A call that differs from another rank's would only corrupt the engine, so it is left to wait.
    if (agreement.join(record)) {
      this.memory.publish('acquire', this.callCounter.start, this.callCounter.size);
      host.start(team, this.callFor(record), event);
      this.started(record);
    }
    return word.address;
  }

  private remember({ args }: NativeCall, { src }: CallRecord): void {
    const { history } = this.thread;
    for (const word of args) history.mask(word);
    if (src) history.memory(this.process.arena.u32, src.start - (src.start % 4), src.length + (src.start % 4));
  }

  private callFor({ request, dst, src }: CallRecord): CollectiveCall {
    if (!isTransfer(request)) return request;
    const { kind, root, bytes, flags, element } = request;
    const transfer = { kind, root, bytes, flags, dst: this.memory.spanOf(dst), src: this.memory.spanOf(src) };
    if (!element) return transfer as CollectiveCall;
    const combine =
      'user' in element
        ? this.operators.combine(element.user, element.bytes)
        : ELEMENT_TYPES[element.type].combine(element.operator);
    return { ...transfer, elementBytes: element.bytes, combine };
  }
}
