import type { Machine } from '../sim/machine.ts';
import { BarrierChecker } from './barriers.ts';
import { Ledger } from './ledger.ts';
import { MaskChecker } from './masks.ts';
import { RaceDetector } from './race/detector.ts';
import { Order } from './race/order.ts';
import { Sites } from './sites.ts';
import { Exchanges } from './undefined/exchanges.ts';
import { Flow } from './undefined/flow.ts';
import { Transfers } from './undefined/transfers.ts';
import { Uses } from './undefined/uses.ts';

/** `basic` leaves out the checks for races and for uninitialised memory. */
export type CheckLevel = 'all' | 'basic';

export interface Checks {
  /** Call it once the machine has stopped. Until then, each finding names only the first threads that were seen. */
  finish(): void;
}

/** Has the checkers report to a machine. Attach them before any device, so that they see every allocation. */
export function attachChecks(machine: Machine, level: CheckLevel): Checks {
  const ledger = new Ledger(machine);
  const sites = new Sites();
  machine.observe(new BarrierChecker(ledger, sites));
  machine.observe(new MaskChecker(ledger, sites));
  if (level === 'all') {
    const order = new Order(machine.hostThreads);
    machine.observe(order);
    machine.observe(new RaceDetector(machine, ledger, sites, order));
  }
  followUndefinedValues(machine, new Uses(ledger, sites), sites, level);
  return { finish: () => ledger.close() };
}

/** Watching every access is slow, so basic checks put that off until a shuffle has read an absent lane. */
function followUndefinedValues(machine: Machine, uses: Uses, sites: Sites, level: CheckLevel): void {
  const flow = new Flow(uses);
  let isWatching = false;
  const watchMemory = (): void => {
    if (!isWatching) machine.observe(new Transfers(flow, uses, sites, level === 'all'));
    isWatching = true;
  };
  machine.observe(flow);
  machine.observe(new Exchanges(flow, uses, sites, watchMemory));
  if (level === 'all') watchMemory();
}
