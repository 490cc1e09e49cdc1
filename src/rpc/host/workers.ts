import { setImmediate } from 'node:timers/promises';
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Observer } from '../../sim/index.ts';
import { InputError } from '../../support/errors.ts';
import { packageFile } from '../../support/package.ts';
import { answer, type Owners } from './owners.ts';
import type { Recipe } from './recipe.ts';
import type { Server } from './server.ts';
import { DEFAULT_TIME_LIMIT, describeStall, STALL_HINT } from './stall/stall.ts';
import type { PortWait } from './steps.ts';
import { describeWait, type ServerThreads, WatchedWords } from './threads.ts';
import type { Assignment } from './worker.ts';
import { STATE, STOPS, seatTable, WorkerSlot } from './worker-slot.ts';

/** Node runs only built code in a worker, even when this file is run from its source. */
const WORKER = packageFile('dist/rpc/host/worker.js');
/** How long the simulator sleeps before it lets piscina report on its threads. */
const NAP_MILLISECONDS = 2;

/**
 * Server threads that run for real. A worker that cannot go on says what it waits for and sleeps, and
 * the simulator wakes it when that has happened. So it is known exactly when none of them can move.
 */
export class Workers implements ServerThreads, Observer {
  readonly name = 'workers';
  private readonly table: Int32Array;
  private readonly slots: WorkerSlot[];
  private readonly questions: MessagePort[] = [];
  private readonly watched: WatchedWords;
  private readonly pool: Piscina;
  private readonly module: Recipe['module'];
  private failure?: Error;
  /** When the simulator first napped with the workers' counts of stops and packets at this sum. */
  private lull = { progress: -1, since: 0 };

  /** @param server judges the workers' waits here, and never runs. */
  constructor(
    count: number,
    private readonly server: Server,
    private readonly owners: Owners,
    { changes, module }: Recipe,
  ) {
    const { channel, sharedState } = server;
    this.module = module;
    this.table = seatTable(count);
    this.slots = Array.from({ length: count }, (_, index) => new WorkerSlot(this.table, index));
    this.watched = new WatchedWords(server);
    this.pool = new Piscina({ filename: WORKER, minThreads: count, maxThreads: count, recordTiming: false });
    const died = (error: Error): void => {
      this.failure ??= new InputError(
        `a server thread died: ${error.message}`,
        module && { file: module.file, line: 0 },
      );
    };
    this.pool.on('error', died);
    for (let index = 0; index < count; index++) {
      const { port1, port2 } = new MessageChannel();
      const assignment: Assignment = {
        memory: channel.memory.u8.buffer as SharedArrayBuffer,
        layout: channel.layout,
        counter: channel.counter,
        sharedState: sharedState.words,
        slots: this.table,
        index,
        questions: port2,
        changes,
        handlerModule: module?.file,
      };
      this.questions.push(port1);
      this.pool.run(assignment, { transferList: [port2] }).catch(died);
    }
  }

  get waits(): PortWait[] {
    return this.slots.map((slot) => slot.wait);
  }

  waitingOn(): readonly number[] | undefined {
    // A worker that is still running could end the wait of one that has already been looked at.
    const wereAllParked = this.slots.every((slot) => slot.state === STATE.parked);
    if (this.wakeReady() || !wereAllParked) return undefined;
    const lists = new Set(this.waits.map((wait) => this.watched.of(wait)));
    return lists.size === 1 ? [...lists][0] : [...lists].flat();
  }

  describeWait(): string | undefined {
    return this.waits.flatMap((wait) => describeWait(this.server, wait) ?? []).join(' ') || undefined;
  }

  turnEnd(): void {
    this.answerQuestions();
  }

  /** The device's fence must order its plain accesses on the real processor too. */
  fence(): void {
    Atomics.add(this.table, STOPS, 0);
  }

  /** Returns once a worker has stopped or asked something, or after a nap. */
  async settle(): Promise<void> {
    const stops = Atomics.load(this.table, STOPS);
    if (this.answerQuestions() || this.waitingOn()) return;
    if (Atomics.wait(this.table, STOPS, stops, NAP_MILLISECONDS) !== 'timed-out') return;
    await this.checkHealth();
    this.checkProgress(stops + this.server.sharedState.packets);
  }

  async checkHealth(): Promise<void> {
    await setImmediate();
    if (this.failure) throw this.failure;
  }

  async stop(): Promise<void> {
    for (const slot of this.slots) slot.wake(STATE.dismissed);
    for (const port of this.questions) port.close();
    await this.pool.destroy();
  }

  /** A handler that is still running may yet end every wait, so this is bad input and no deadlock. */
  private checkProgress(progress: number): void {
    if (!this.module) return;
    if (progress !== this.lull.progress) this.lull = { progress, since: performance.now() };
    const { file, timeLimit = DEFAULT_TIME_LIMIT } = this.module;
    if (performance.now() - this.lull.since < 1000 * timeLimit) return;
    const { channel, sharedState } = this.server;
    const parked = this.slots.filter(({ state, wait }) => state === STATE.parked && wait.activity !== 'idle');
    for (let port = 0; port < channel.layout.ports; port++) {
      if (!sharedState.isLocked(port) || parked.some(({ wait }) => wait.port === port)) continue;
      throw new InputError(describeStall(channel.opcode(port), timeLimit), { file, line: 0 }, STALL_HINT);
    }
  }

  /** One idle worker is enough for a request. The next is woken after the next turn, if there is still work. */
  private wakeReady(): boolean {
    let woke = false;
    let hasTriedIdle = false;
    for (const slot of this.slots) {
      if (slot.state !== STATE.parked) continue;
      const { wait } = slot;
      if (wait.activity === 'idle' && hasTriedIdle) continue;
      hasTriedIdle ||= wait.activity === 'idle';
      if (!this.server.isOver(wait)) continue;
      slot.wake(STATE.running);
      woke = true;
    }
    return woke;
  }

  private answerQuestions(): boolean {
    let answered = false;
    this.slots.forEach((slot, index) => {
      if (slot.state !== STATE.asking) return;
      const port = this.questions[index];
      port.postMessage(answer(this.owners, receiveMessageOnPort(port)?.message));
      slot.wake(STATE.running);
      answered = true;
    });
    return answered;
  }
}
