/** A write that a polling warp has seen. The poll cannot succeed until the model has timed the write. */
export class WriteSignal {
  /** When the write can be seen. */
  time = Infinity;
  private waiters: (() => void)[] = [];

  /** For a signal that has not fired. */
  whenFired(wake: () => void): void {
    this.waiters.push(wake);
  }

  fire(time: number): void {
    this.time = time;
    for (const wake of this.waiters.splice(0)) wake();
  }
}

/** One phase of a barrier. It is over when the last of the updates that made it up is done. */
export class PhaseSignal extends WriteSignal {
  /** Until it is closed, that counts as one. */
  private unfinished = 1;
  private latest = 0;

  add(update: WriteSignal): void {
    this.unfinished++;
    if (update.time < Infinity) this.finish(update.time);
    else update.whenFired(() => this.finish(update.time));
  }

  /** No more updates belong to it. */
  close(): void {
    this.finish(0);
  }

  private finish(time: number): void {
    this.latest = Math.max(this.latest, time);
    if (--this.unfinished === 0) this.fire(this.latest);
  }
}
