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
