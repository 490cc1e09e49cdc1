import type { Task } from './task.ts';

/** Tells whoever made a call that it is complete. Its task may still have messages to send. */
export class CallEvent {
  hasFired = false;
  task?: Task;

  constructor(private readonly listener?: (result: number) => void) {}

  /** Only the first time counts. */
  fire(result = 0): void {
    if (this.hasFired) return;
    this.hasFired = true;
    this.listener?.(result);
  }
}
