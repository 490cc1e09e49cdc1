import type { Blocking, Wait } from '../../sim/index.ts';
import { Fault } from '../../support/findings.ts';

/** Straight-line code, run as a state machine. */
export class Task {
  wait?: Wait;
  isFinished = false;

  constructor(private readonly steps: Blocking) {}

  /** Runs it as far as it can go, and says whether it moved. */
  poll(): boolean {
    if (this.isFinished || this.wait?.isOver() === false) return false;
    const { value, done = false } = this.steps.next();
    this.wait = value ?? undefined;
    this.isFinished = done;
    return true;
  }
}

/** What would abort a debug build of GASNet. No use of a correct engine leads to one. */
export function failedAssertion(rank: number, what: string): Fault {
  return new Fault({
    kind: 'trap',
    severity: 'error',
    message: `An assertion fails in the collectives engine of rank ${rank}: ${what}.`,
    notes: [],
  });
}
