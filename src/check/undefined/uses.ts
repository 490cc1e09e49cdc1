import type { AgentView, Position } from '../../sim/index.ts';
import type { Finding } from '../../support/findings.ts';
import { laneBit } from '../../support/masks.ts';
import type { FindingSet } from '../finding-set.ts';
import type { Site, Sites } from '../sites.ts';
import { ThreadSet } from '../thread-set.ts';
import { undefinedUse } from './messages.ts';
import type { Origin } from './taint.ts';

/** Following a value is slow, so an origin is left alone once this many uses of it have been counted. */
const MAX_USES = 4096;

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

  /** @param use is one of USES. */
  report(origin: Origin, agent: AgentView, lane: number, position: Position, use: string): void {
    const { site } = origin;
    this.counts.set(site, (this.counts.get(site) ?? 0) + 1);
    const { threadSets } = this.findingSet.file(`undefined ${origin.kind} ${site.lines}`, () => {
      const threads = ThreadSet.of(agent, laneBit(lane));
      const facts = {
        origin,
        subject: agent.subject,
        source: origin.describe(),
        memory: origin.identify?.(),
        user: this.sites.at(position),
        threads: agent.identify(laneBit(lane)),
      };
      const write = (): Finding => undefinedUse({ ...facts, doing: threads.doing(use) });
      return { threadSets: [threads], symptomOf: site.lines, write };
    });
    threadSets[0].add(agent.name, lane);
  }
}
