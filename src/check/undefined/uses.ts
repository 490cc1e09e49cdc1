import type { AgentView, Position } from '../../sim/index.ts';
import type { Finding } from '../../support/findings.ts';
import { laneBit } from '../../support/masks.ts';
import type { FindingSet } from '../finding-set.ts';
import type { Site, Sites } from '../sites.ts';
import { ThreadSet } from '../thread-set.ts';
import type { Origin } from './taint.ts';

/** Following a value is slow, so an origin is left alone once this many uses of it have been counted. */
const MAX_USES = 4096;

const WORDING = {
  memory: {
    kind: 'uninitialized',
    message: (what: string): string => `A thread uses the value of ${what}, which nothing has written.`,
    source: 'It is read here.',
    hint: 'Write it before it is read, or read only the part that has been written.',
  },
  shuffle: {
    kind: 'bad-mask',
    message: (what: string): string => `A thread uses the result of a shuffle from ${what}, which takes no part in it.`,
    source: 'The shuffle is here.',
    hint: 'Have that lane take part and name it in the mask, or discard what is read from it.',
  },
} as const;

/** Reports the uses of undefined values: one finding for each line that they come from. */
export class Uses {
  private readonly counts = new Map<Site, number>();

  constructor(
    private readonly findingSet: FindingSet,
    private readonly sites: Sites,
  ) {}

  isExhausted(site: Site): boolean {
    return (this.counts.get(site) ?? 0) >= MAX_USES;
  }

  /** @param use is a verb in the plural and its object, such as "branch on it". */
  report(origin: Origin, warp: AgentView, lane: number, position: Position, use: string): void {
    const { site } = origin;
    this.counts.set(site, (this.counts.get(site) ?? 0) + 1);
    const { threadSets } = this.findingSet.file(`undefined ${origin.kind} ${site.lines}`, () => {
      const { kind, message, source, hint } = WORDING[origin.kind];
      const what = origin.describe();
      const user = this.sites.at(position);
      const threads = ThreadSet.of(warp, laneBit(lane));
      const write = (): Finding => ({
        kind,
        severity: 'error',
        message: message(what),
        notes: [
          ...(user.lines === site.lines ? [] : [{ text: source, stack: site.stack }]),
          { text: `${threads.doing(use)} here.`, stack: user.stack },
        ],
        hint,
      });
      return { threadSets: [threads], symptomOf: site.lines, write };
    });
    threadSets[0].add(warp.name, lane);
  }
}
