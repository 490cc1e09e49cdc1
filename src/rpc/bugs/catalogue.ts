import type { DeviceOverride, KnownBug } from '../../support/known-bug.ts';

const review = (number: number): string => `https://reviews.llvm.org/D${number}`;
const pull = (number: number): string => `https://github.com/llvm/llvm-project/pull/${number}`;
const MUTANT = "A mutant: it removes a guard that LLVM's rpc.h has.";

export function override(file: string, ...targets: string[]): DeviceOverride {
  return { file: `rpc/device/${file}.ts`, targets: targets.map((target) => `rpc/device/${target}.ts`) };
}

/** `targets` are the files of the client that device/bugs/NAME.ts changes. The server's changes are in server.ts. */
const BUGS: readonly (Omit<KnownBug, 'suite' | 'override'> & { readonly targets?: readonly string[] })[] = [
  {
    name: 'stale-outbox',
    verdict: 'deadlock',
    summary: "A lane that leaves a stream's loop early misses handovers, and its copy of the outbox goes stale.",
    source: review(150992),
    trigger: 'Lanes whose streams differ by an odd number of packets, and then another operation on the port.',
    targets: ['port', 'streams'],
  },
  {
    name: 'one-port',
    verdict: 'deadlock',
    summary: 'The whole GPU shares one port, so warps spin on a holder that may never run again.',
    source: review(149598),
    trigger: 'Two warps on a device with `progress: unfair`.',
    targets: ['client'],
  },
  {
    name: 'split-mailbox-load',
    verdict: 'protocol',
    summary: 'Lanes load the inbox separately, and disagree on whether they have opened the port.',
    source: review(159276),
    trigger: "Independent scheduling, and a server that gives a port back between two lanes' loads in `open`.",
    targets: ['port'],
  },
  {
    name: 'divergent-index',
    verdict: 'protocol',
    summary: 'Lanes from different rounds of the loop in `open` come together, and act as one group on two ports.',
    source: pull(182211),
    trigger: 'Independent scheduling, two ports or more, and contention for the first.',
    targets: ['port'],
  },
  {
    name: 'early-flip',
    verdict: 'protocol',
    summary: 'A fast lane hands the port over while others are still at their packets.',
    source: pull(182211),
    trigger: 'Independent scheduling, and lanes that part while they fill or read a packet.',
    targets: ['port'],
  },
  {
    name: 'client-answers-doorbell',
    verdict: 'deadlock',
    summary: "The client takes its request off the doorbell's counter, so the server sleeps with work pending.",
    source: pull(191226),
    trigger: 'A call with no reply that is closed before it is served, and then a call that needs its port.',
    targets: ['port'],
  },
  {
    name: 'null-event-mailbox',
    verdict: 'out-of-bounds',
    summary: 'Ringing the doorbell stores through a null pointer when its signal cannot interrupt.',
    source: pull(214037),
    trigger: 'Any call.',
    targets: ['doorbell'],
  },
  {
    name: 'lost-at-teardown',
    verdict: 'protocol',
    summary: 'The server stops with the last kernel, and requests that needed no reply are lost.',
    source: pull(204681),
    trigger: 'A kernel that ends with a send, before the server has looked.',
  },
  {
    name: 'wrong-wave-size',
    verdict: 'protocol',
    summary: "The host lays the packets out for a wave size that is not the kernel's.",
    source: pull(117788),
    trigger: 'A call on any port but the first, or from a lane past the size that the host assumed.',
  },
  {
    name: 'unclosed-port',
    verdict: 'protocol',
    summary: 'A path that ends with a send does not close its port, and the lock is never cleared.',
    source: pull(181690),
    trigger: 'A call whose last operation is a send.',
    targets: ['port'],
  },
  {
    name: 'every-lane-unlocks',
    verdict: 'protocol',
    summary: 'Every lane clears the lock bit, so a slow one drops the lock of the next holder.',
    source: MUTANT,
    trigger: 'Independent scheduling, and a second warp that takes the port between two lanes of the first.',
    targets: ['locks'],
  },
  {
    name: 'unfenced-flip',
    verdict: 'race',
    summary: 'The client hands the packets over without a release fence.',
    source: MUTANT,
    trigger: 'Any call that writes a packet, with the race check on.',
    targets: ['port'],
  },
  {
    name: 'missing-acknowledgement',
    verdict: 'protocol',
    summary: 'The client receives twice without handing the packets back in between.',
    source: MUTANT,
    trigger: 'A reply of two packets or more.',
    targets: ['port'],
  },
  {
    name: 'close-without-flip',
    verdict: 'protocol',
    summary: 'The server closes a port without giving it back, and then takes the old request for a new one.',
    source: MUTANT,
    trigger: 'A call whose last operation is a send.',
  },
  {
    name: 'no-second-look',
    verdict: 'protocol',
    summary: 'A server thread does not look at a port again after locking it, and serves a request twice.',
    source: MUTANT,
    trigger: 'Two server threads, one of which stalls between seeing a request and locking its port.',
  },
];

export const RPC_BUGS: readonly KnownBug[] = BUGS.map(({ name, targets, ...bug }) => ({
  name,
  suite: 'rpc',
  ...bug,
  override: targets && override(`bugs/${name}`, ...targets),
}));
