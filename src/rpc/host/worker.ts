import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { PortLayout } from '../layout.ts';
import { Channel } from './channel.ts';
import { loadHandlers } from './handler-module.ts';
import type { Ask, Question } from './owners.ts';
import { type Recipe, serverClass, withServices } from './recipe.ts';
import { SharedServerState } from './shared-state.ts';
import { STATE, WorkerSlot } from './worker-slot.ts';

export interface Assignment {
  readonly memory: SharedArrayBuffer;
  readonly layout: PortLayout;
  readonly counter?: number;
  readonly sharedState: Int32Array;
  readonly slots: Int32Array;
  readonly index: number;
  readonly questions: MessagePort;
  readonly changes: Recipe['changes'];
  readonly handlerModule?: string;
}

/** A piscina task: one server thread, from the start of a run until it is dismissed. */
export default async function serve(assignment: Assignment): Promise<void> {
  const { memory, layout, counter, questions, handlerModule } = assignment;
  const slot = new WorkerSlot(assignment.slots, assignment.index);
  const views = { u8: new Uint8Array(memory), u32: new Uint32Array(memory), u64: new BigUint64Array(memory) };
  const ask = (...question: Question): unknown[] => {
    questions.postMessage(question);
    slot.stop(STATE.asking);
    return receiveMessageOnPort(questions)?.message;
  };
  const handlers = withServices(handlerModule === undefined ? undefined : await loadHandlers(handlerModule));
  const Kind = serverClass(assignment.changes);
  const server = new Kind(
    new Channel(views, layout, counter),
    new SharedServerState(assignment.sharedState),
    handlers,
    ask as Ask,
  );

  slot.sleepWhile(STATE.parked);
  for (const wait of server.run()) {
    if (wait && !server.isOver(wait)) slot.park(wait);
    if (slot.state === STATE.dismissed) return;
  }
}
