import { attachChecks } from '../../src/check/index.ts';
import { compileTypeScript } from '../../src/frontend/typescript/index.ts';
import { Watchdog } from '../../src/hang/watchdog.ts';
import { DEVICES, Machine, Process, RoundRobinScheduler, seededScheduler } from '../../src/sim/index.ts';

const INTRINSICS =
  `activeMask, addressOf, atomicAdd, atomicAnd, atomicCompareExchange, atomicExchange, atomicLoad, atomicOr,
  atomicStore, ballot, barrierArrive, barrierSync, blockDim, blockIdx, cast, clock, constantArray, copyBytes, exitThread, fence, gridDim,
  kernel, laneId, native, popCount, privateArray, privateVariable, sharedArray, shuffle, shuffleDown, sleep, syncThreads, syncThreadsCount, syncThreadsOr,
  syncWarp, threadIdx, volatileLoad, volatileStore, warpSize`.replace(/\s+/g, ' ');

/** Device TypeScript with the common intrinsics in scope. Its first line is line 1. */
export function deviceProgram(source) {
  const text = `import { ${INTRINSICS} } from 'lanewise/device'; ${source}`;
  return compileTypeScript(['k.ts'], { read: () => text, modules: {}, target: 'nvptx64' });
}

/** Launches the kernel `k` with zeroed buffers of 32-bit words called out and flags, or lets `drive` launch it. */
export function launch(program, options = {}) {
  const { device = 'h100', grid = 1, block = 32, words = 1024, seed = 0, maxSteps, observers = [] } = options;
  const scheduler = options.scheduler ?? seededScheduler(seed);
  const machine = new Machine({ scheduler });
  machine.supervisor = new Watchdog(machine, {
    maxSteps,
    maxIdleSteps: options.maxIdleSteps,
    isRegular: scheduler instanceof RoundRobinScheduler,
  });
  for (const observer of observers) machine.observe(observer);
  const checks = options.checks && attachChecks(machine, options.checks);
  const process = new Process(machine, typeof device === 'string' ? DEVICES[device] : device, program);
  process.streams.mayHaveNonBlocking = options.drive !== undefined;
  const buffers = ['out', 'flags'].map((name) => process.memory.allocate({ name, size: 4 * words, elementSize: 4 }));
  const parameters = new Uint8Array(BigUint64Array.from(buffers, ({ address }) => address).buffer);
  const dim3 = (size) => (Array.isArray(size) ? size : [size, 1, 1]);
  const request = { kernel: 'k', grid: dim3(grid), block: dim3(block), parameters };
  const enqueue = (launch, stream = process.streams.default) => process.streams.enqueue(stream, { name: 'k', launch });
  if (options.drive) options.drive({ machine, process, enqueue, request, buffers });
  else enqueue(request);
  machine.run();
  const findings = checks?.consolidate(machine.findings) ?? machine.findings;
  const [out, flags] = buffers.map((buffer) => [...new Uint32Array(process.memory.bytes(buffer).slice().buffer)]);
  machine.dispose();
  const [finding] = findings;
  const text = finding && [finding.message, ...finding.notes.map((note) => note.text)].join('\n');
  const lines = finding?.notes.flatMap(({ stack }) => stack?.[0].line ?? []);
  return {
    verdict: finding?.kind ?? 'ok',
    finding,
    findings,
    text,
    lines,
    out,
    flags,
    stats: machine.stats,
  };
}

/** Runs `body` as a kernel. The helpers, which go before it, must be on one line. */
export function runKernel(body, options = {}) {
  const source = `${options.helpers ?? ''} export const k = kernel((out: Global<u32>, flags: Global<u32>) => { const t = threadIdx.x; ${body} });`;
  return launch(deviceProgram(source), options);
}

/** Takes every choice from a cycling list of numbers, one choice point at a time. */
export function hostileScheduler(numbers) {
  const offered = [];
  let next = 0;
  const draw = (options) => (numbers[next % numbers.length] + Math.floor(next++ / numbers.length)) % options;
  return {
    offer: (agent) => offered.push(agent),
    next() {
      const [agent] = offered.splice(draw(offered.length || 1), 1);
      return agent && { agent, quantum: 1 };
    },
    choose: (_kind, options) => (draw(3) === 0 ? draw(options) : 0),
    chooseLanes(ready) {
      const { lanes } = ready[draw(ready.length)];
      const all = ready.reduce((mask, path) => mask | path.lanes, 0n);
      return [lanes, lanes, all, lanes & ((1n << BigInt(draw(64))) - 1n)][draw(4)] || lanes;
    },
  };
}
