// The sentences of the watchdog and of the hang detectors. Those of a proved hang are in explain/messages.ts.

import { type AgentView, isWarp, type LaunchView } from '../sim/index.ts';
import { lanesOf, type Mask } from '../support/masks.ts';
import { capitalize, counted, withSeparators } from '../support/text.ts';

/** Some lanes that speak for the lanes of `others` more warps. */
export interface Speakers {
  readonly agent: AgentView;
  readonly lanes: Mask;
  readonly others: number;
  /** Names the launch, where there are several. */
  readonly launch?: string;
}

/** "Lanes 1-31 of warp 0 in block 0, like lanes of 3 other warps, spin". The verb is given in the plural. */
export function subjectWith({ agent, lanes, others, launch }: Speakers, verb: string): string {
  const company = others > 0 ? `, like lanes of ${counted(others, 'other warp')},` : '';
  const singular = verb.replace(/^\w+/, (word) => (word === 'are' ? 'is' : `${word}s`));
  const who = capitalize(agent.describe(lanes)) + (launch ? ` of ${launch}` : '');
  return `${who}${company} ${lanesOf(lanes).length > 1 ? verb : singular}`;
}

/** Compilers call the OpenMP runtime by names that the user never wrote. */
export const inCall = (name: string): string =>
  name.startsWith('__tgt') ? 'at a target construct' : name.startsWith('__') ? 'at an OpenMP construct' : `in ${name}`;

const VERBS = {
  running: 'are running here',
  spin: 'spin here',
  parked: 'are parked here, until other lanes of the warp catch up',
  barrier: 'wait here, at a barrier',
  lanes: 'wait here, for other lanes of the warp',
};
export type Activity = keyof typeof VERBS;

export const ACTIVITY = {
  lanes(speakers: Speakers, activity: Activity): string {
    const { agent } = speakers;
    return `${subjectWith({ ...speakers, launch: isWarp(agent) ? agent.functionName : undefined }, VERBS[activity])}.`;
  },
  blocked: (who: string, call: string, what: string) => `${capitalize(who)} waits here, ${inCall(call)}, for ${what}.`,
  elsewhere: (count: number) => `Lanes are at ${counted(count, 'more place')} too.`,
  launch: ({ kernelName, blockCount, startedBlocks, finishedBlocks }: LaunchView) =>
    `${kernelName} has ended ${withSeparators(finishedBlocks)} of its ${counted(blockCount, 'block')}` +
    `${startedBlocks < blockCount ? `, and has ${withSeparators(blockCount - startedBlocks)} yet to start` : ''}.`,
};

export const GIVING_UP = {
  outOfSteps: (steps: number) => ({
    message: `The run has not ended after ${counted(steps, 'step')}, and no hang could be proved.`,
    hint: 'If it is only long, raise --max-steps.',
  }),
  noProgress: (steps: number) => ({
    message:
      `The run has made no progress in ${counted(steps, 'step')}: no loop has come closer to its end. ` +
      'It may never end, but no hang could be proved.',
    hint: 'If it is only long, give --max-steps, which lets it run that far whatever it does.',
  }),
};

export const RELAUNCH = {
  headline(kernels: readonly string[], cause: 'recurs' | 'unread' | 'fixed', flag = 'what it reads back') {
    const start = `The host launches ${kernels.join(' and ')} for ever`;
    if (cause === 'recurs') return { message: `${start}: each round of its loop leaves all of memory as it was.` };
    if (cause === 'unread') {
      const hint = 'If the kernel should end the loop, copy its result back in every round.';
      return { message: `${start}: its loop reads nothing back from the device, and its exit never changes.`, hint };
    }
    const hint = 'If it is a flag, reset it on the device before each launch.';
    return { message: `${start}: nothing in its loop can give ${flag} another value.`, hint };
  },
  loop: 'The loop would end here.',
  read: (word: string, value: string) => `The host reads ${word} here, and it is ${value} in every round.`,
  written: (kernel: string, word: string) => `${kernel} writes ${word} here.`,
  launched: (kernel: string) => `${kernel} is launched here.`,
};

export const LIVELOCK = {
  message: (name: string, turns: number, progress: string) =>
    `${name} is in a livelock: a cycle of ${counted(turns, 'turn')} leads back to the same state, and under ` +
    `\`progress: ${progress}\` it may repeat forever.`,
  inPlainRun: 'The default schedule does not leave it, but another may: `lanewise fuzz` gives a reproducer.',
  access: (who: string, verb: string, word: string) => `${capitalize(who)} ${verb} ${word} here.`,
  position: (who: string) => `${capitalize(who)}: here.`,
  more: (count: number) => `The cycle goes on for ${counted(count, 'more step')}.`,
  hint: 'Make sure that one contender always wins, as by taking locks in a fixed order or by handing out tickets.',
};

export const STARVATION = {
  message: (kernel: string, progress: string, owes: string) =>
    `${kernel} hangs: lanes spin while other warps are never run. With \`progress: ${progress}\`, the device owes progress to ${owes}.`,
  warp: (who: string, hasStarted: boolean) =>
    `${capitalize(who)} could ${hasStarted ? 'go on from here' : 'start'}, but is not owed a turn.`,
  more: (count: number) => `The same holds for ${counted(count, 'more warp')}.`,
  hint: 'Wait only for warps that the device is bound to run.',
};
