import type { Routine } from '../../sim/index.ts';

/** For addresses, hoisted loads and the stack pointer. */
const TEMPORARIES = 8;
/** Registers are handed out in multiples of this. */
const GRANULE = 8;

const estimates = new WeakMap<Routine, number>();

/** About how many 32-bit registers each thread of a kernel needs. Its parameters stay in constant memory. */
export function estimateRegisters(routine: Routine): number {
  const estimate = estimates.get(routine) ?? Math.ceil((mostLiveWords(routine) + TEMPORARIES) / GRANULE) * GRANULE;
  estimates.set(routine, estimate);
  return estimate;
}

function mostLiveWords({ code, fn, liveness }: Routine): number {
  const parameters = new Set(fn.parameters.map(({ id }) => id));
  const changes = new Int32Array(code.length + 2);
  for (const { register, start, end } of liveness.ranges().values()) {
    if (parameters.has(register.id)) continue;
    changes[Math.ceil(start)] += register.width / 32;
    changes[Math.ceil(end)] -= register.width / 32;
  }
  let live = 0;
  let most = 0;
  for (const change of changes) {
    live += change;
    most = Math.max(most, live);
  }
  return most;
}
