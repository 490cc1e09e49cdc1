import { REPORT } from '../engine/control.ts';
import type { Events, HostObserver } from './observer.ts';
import type { AgentView } from './views.ts';

type FrequentEvent = 'batch' | 'memoryAccess' | 'atomicEnd' | 'basicBlockStart';

/** Those who hear of one turn's accesses and basic blocks, and how soon they must. */
export interface Audience extends Pick<Events, FrequentEvent> {
  readonly accesses: REPORT;
  readonly basicBlocks: REPORT;
}

/** Works out the audience of each turn. There is one for each set of answers to `watches`. */
export class Audiences {
  private version = -1;
  private byAnswers: Audience[] = [];

  constructor(private readonly events: Events) {}

  /** Whether observers have come or gone since the last audience was given out. */
  get areStale(): boolean {
    return this.version !== this.events.version;
  }

  of(agent: AgentView): Audience {
    const { watches, version } = this.events;
    if (this.version !== version) this.byAnswers = [];
    this.version = version;
    let answers = 0;
    for (let i = 0; i < watches.length; i++) if (watches[i].watches(agent)) answers |= 1 << i;
    this.byAnswers[answers] ??= this.gather(answers);
    return this.byAnswers[answers];
  }

  private gather(answers: number): Audience {
    const { events } = this;
    const absent: object[] = events.watches.filter((_, i) => (answers & (1 << i)) === 0);
    const present = <Name extends FrequentEvent>(name: Name): Events[Name] =>
      (events[name] as object[]).filter((observer) => !absent.includes(observer)) as Events[Name];
    const lists = {
      batch: present('batch'),
      memoryAccess: present('memoryAccess'),
      atomicEnd: present('atomicEnd'),
      basicBlockStart: present('basicBlockStart'),
    };
    const hearsAccesses = lists.batch.length + lists.memoryAccess.length + lists.atomicEnd.length > 0;
    const canWait = ({ batch, needsLiveState }: Partial<HostObserver>): boolean => Boolean(batch ?? needsLiveState);
    const accesses = report(hearsAccesses, lists.memoryAccess.every(canWait));
    const ignoresReadOnly = lists.batch.every((observer: Partial<HostObserver>) => observer.ignoresReadOnly);
    return {
      ...lists,
      accesses: accesses === REPORT.inBatches && ignoresReadOnly ? REPORT.ifContended : accesses,
      basicBlocks: report(
        lists.basicBlockStart.length > 0,
        lists.basicBlockStart.every((observer) => 'batch' in observer),
      ),
    };
  }
}

const report = (isHeard: boolean, canWait: boolean): REPORT =>
  isHeard ? (canWait ? REPORT.inBatches : REPORT.live) : REPORT.never;
