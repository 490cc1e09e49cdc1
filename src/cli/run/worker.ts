import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { stopCompilers } from '../../frontend/compiler.ts';
import { deviceOf } from '../../runner/device.ts';
import type { InterruptCause } from '../../runner/interruption.ts';
import { openScenario } from '../../runner/load/load.ts';
import { diskToolchain } from '../../runner/load/toolchain.ts';
import type { RunOptions } from '../../runner/options.ts';
import { prepare } from '../../runner/prepare.ts';
import { everyBuffer } from '../../runner/ranks.ts';
import type { RunResult } from '../../runner/result.ts';
import { Runner } from '../../runner/runner.ts';
import { InputError } from '../../support/errors.ts';
import { Monitor } from './monitor.ts';
import { OutputRing } from './output-ring.ts';
import {
  CONTROL,
  causeOf,
  type Job,
  type Message,
  type Outcome,
  type Request,
  type SharedMemory,
  STOP_REASONS,
} from './protocol.ts';

const port = parentPort as MessagePort;
const { control, output } = workerData as SharedMemory;
const ring = new OutputRing(output);

const send = (message: Message): void => port.postMessage(message);
const onOutput: RunOptions['onOutput'] = (stream, bytes) =>
  ring.write(stream, bytes, () => send({ kind: 'output-full' }));

function stopRequest({ options }: Job): InterruptCause | undefined {
  const reason = STOP_REASONS[Atomics.load(control, CONTROL.stop) - 1];
  return reason && causeOf(reason, options);
}

/**
 * Only the main thread can wait for input and still hear of an interrupt. The program cannot go on without its input,
 * so if one comes the run is judged here, in the middle of its call, and this thread waits to be ended.
 */
function awaitStdin(job: Job, runner: Runner): Uint8Array {
  send({ kind: 'needs-stdin' });
  for (;;) {
    const events = Atomics.load(control, CONTROL.events);
    const reply: Request | undefined = receiveMessageOnPort(port)?.message;
    if (reply?.kind === 'stdin') return reply.bytes;
    const cause = stopRequest(job);
    if (cause) {
      runner.interrupt(cause, [{ text: 'The program was waiting for the end of its standard input.' }]);
      send({ kind: 'ended', outcome: outcomeOf(job, runner, runner.finish()), isStuck: true });
      for (;;) Atomics.wait(control, CONTROL.events, Atomics.load(control, CONTROL.events));
    }
    Atomics.wait(control, CONTROL.events, events);
  }
}

function outcomeOf({ wantsBuffers }: Job, runner: Runner, result: RunResult): Outcome {
  const buffers = (wantsBuffers ? everyBuffer(runner.prepared) : []).map(
    ({ buffer, rank, label }) => [label, runner.bytes(buffer, rank).slice()] as const,
  );
  return { result, buffers: new Map(buffers), files: runner.writtenFiles() };
}

async function perform(job: Job): Promise<Outcome> {
  const { file, options, showsOutput } = job;
  const loaded = await openScenario(file, options);
  const device = deviceOf(loaded, options.device);
  send({ kind: 'loaded', device: device.name });
  let stdin: Uint8Array | undefined;
  const readStdin = loaded.readStdin && ((): Uint8Array => (stdin ??= awaitStdin(job, runner)));
  const prepared = await prepare({ ...loaded, readStdin }, device, diskToolchain());
  const runner: Runner = new Runner(prepared, { ...options, timeout: undefined, ...(showsOutput && { onOutput }) });
  try {
    const monitor = new Monitor(runner, send);
    send({ kind: 'started' });
    const result = await runner.complete(() => {
      const cause = stopRequest(job);
      if (!cause) return monitor.look();
      send({ kind: 'snapshot', result: runner.snapshot(cause), isStopping: true });
      runner.interrupt(cause);
    });
    return outcomeOf(job, runner, result);
  } finally {
    runner.dispose();
  }
}

port.on('message', async (request: Request) => {
  if (request.kind === 'stop-compiling') {
    stopCompilers();
    send({ kind: 'stopped-compiling' });
  }
  if (request.kind !== 'run') return;
  try {
    send({ kind: 'ended', outcome: await perform(request.job) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, location, hint } = error;
    send({ kind: 'refused', error: { message, location, hint } });
  }
});
