import { exitsOf, loopsAround } from '../../isa/analysis/loops.ts';
import { describeAddress, type HostThread, identifyAddress, positionsTo, stackOf } from '../../sim/index.ts';
import type { Finding, Note } from '../../support/findings.ts';
import { formatValue } from '../explain/messages.ts';
import { writesTo } from '../explain/writers.ts';
import { readBytes } from '../memory.ts';
import { RELAUNCH } from '../messages.ts';
import type { RoundWatch } from './round.ts';

const MAX_SHOWN = 2;
const LARGEST_FLAG = 8;

/** @param isFixed says that nothing in the loop can change what the host reads back. */
export function relaunchFinding(thread: HostThread, { launches, reads }: RoundWatch, isFixed: boolean): Finding {
  const { process } = thread;
  const exits = positionsTo(thread.splits[0]).flatMap(({ call, pc }) => {
    const { code } = call.frame.routine;
    const loop = loopsAround(code, pc).at(-1);
    return loop ? [[...exitsOf(code, loop).reverse(), loop.latch].map((exit) => stackOf({ call, pc: exit }))] : [];
  });
  const loop = exits.at(-1)?.find(([{ line }]) => line > 0);
  const kernels = [...new Map(launches.map((launch) => [launch.kernelName, launch])).values()].slice(0, MAX_SHOWN);
  const flags = [...new Map(reads.map((read) => [read.address, read])).values()].filter(
    ({ bytes }) => bytes <= LARGEST_FLAG,
  );
  const flagNotes = flags.slice(0, MAX_SHOWN).flatMap(({ agent, position, address, bytes }): Note[] => {
    const word = describeAddress(agent, 0, address, bytes);
    const value = readBytes(process.arena, address, bytes);
    const writers = kernels.flatMap(({ request, kernelName }) =>
      writesTo(process, request, address).map((stack) => ({ text: RELAUNCH.written(kernelName, word), stack })),
    );
    const facts = { memory: identifyAddress(agent, 0, address, bytes), access: 'read', value: `${value}` } as const;
    return [
      { text: RELAUNCH.read(word, formatValue(value, bytes)), stack: stackOf(position), ...facts },
      ...writers.slice(0, MAX_SHOWN),
    ];
  });
  const [flag] = flags;
  const cause = !isFixed ? 'recurs' : reads.length === 0 ? 'unread' : 'fixed';
  return {
    kind: 'deadlock',
    severity: 'error',
    ...RELAUNCH.headline(
      kernels.map(({ kernelName }) => kernelName),
      cause,
      flag && describeAddress(flag.agent, 0, flag.address, flag.bytes),
    ),
    notes: [
      { text: RELAUNCH.loop, stack: loop, threads: thread.identify() },
      ...flagNotes,
      ...kernels.map(({ kernelName, request }) => ({
        text: RELAUNCH.launched(kernelName),
        stack: request.origin?.stack,
      })),
    ],
  };
}
