import { ACTIVITIES, type PortWait } from './steps.ts';

/** `parked` is 0, so a worker that has yet to start counts as idle, and a run that needs none waits for none. */
export const STATE = { parked: 0, running: 1, asking: 2, dismissed: 3 } as const;
type WorkerState = (typeof STATE)[keyof typeof STATE];

/** Word 0 of the table counts the times that any worker has stopped to wait. */
export const STOPS = 0;
/** A cache line for each worker. */
const SEAT_WORDS = 16;
const FIELD = { state: 0, activity: 1, address: 2, value: 3, port: 4, done: 5 };

export const seatTable = (workers: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(4 * SEAT_WORDS * (workers + 1)));

/** One worker's words in the table. It sleeps on its state, and only the simulator's thread wakes it. */
export class WorkerSlot {
  private readonly words: Int32Array;

  constructor(
    private readonly table: Int32Array,
    index: number,
  ) {
    this.words = table.subarray(SEAT_WORDS * (index + 1), SEAT_WORDS * (index + 2));
  }

  get state(): WorkerState {
    return Atomics.load(this.words, FIELD.state) as WorkerState;
  }

  /** What a parked worker waits for. */
  get wait(): PortWait {
    const { words } = this;
    return {
      activity: ACTIVITIES[words[FIELD.activity]],
      address: words[FIELD.address] >>> 0,
      value: words[FIELD.value] >>> 0,
      port: words[FIELD.port],
      done: words[FIELD.done],
    };
  }

  wake(state: WorkerState): void {
    Atomics.store(this.words, FIELD.state, state);
    Atomics.notify(this.words, FIELD.state);
  }

  park({ activity, address, value, port, done }: PortWait): void {
    this.words.set([ACTIVITIES.indexOf(activity), address, value, port, done], FIELD.activity);
    this.stop(STATE.parked);
  }

  /** Sleeps in that state, unless the worker has been dismissed. */
  stop(state: WorkerState): void {
    Atomics.compareExchange(this.words, FIELD.state, STATE.running, state);
    Atomics.add(this.table, STOPS, 1);
    Atomics.notify(this.table, STOPS);
    this.sleepWhile(state);
  }

  sleepWhile(state: WorkerState): void {
    while (this.state === state) Atomics.wait(this.words, FIELD.state, state);
  }
}
