// Says why nothing moves, once a handler has kept the watched thread for too long.
import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { describeStall, PULSE, STALL_HINT, type StallWatch } from './stall.ts';

const LOOKS_PER_LIMIT = 10;
/** Timers take no longer interval. */
const LONGEST_MILLISECONDS = 2 ** 31 - 1;
const STDERR = 2;

const { pulse, file, seconds }: StallWatch = workerData;
let seen = 0;
let looks = 0;

setInterval(
  () => {
    const steps = Atomics.load(pulse, PULSE.steps);
    looks = steps === seen && steps % 2 !== 0 ? looks + 1 : 0;
    seen = steps;
    if (looks !== LOOKS_PER_LIMIT) return;
    const stall = describeStall(Atomics.load(pulse, PULSE.opcode) >>> 0, seconds);
    // `process.stderr` would go by way of the thread that is stuck.
    writeSync(STDERR, `${file}: warning: ${stall}, and the simulated host cannot stop it\n  hint: ${STALL_HINT}\n`);
  },
  Math.min((1000 * seconds) / LOOKS_PER_LIMIT, LONGEST_MILLISECONDS),
);
