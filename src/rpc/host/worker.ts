import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { Layout } from '../layout.ts';
import { Channel } from './channel.ts';
import { loadHandlers } from './handler-module.ts';
import { Ledger } from './ledger.ts';
import type { Ask, Question } from './owners.ts';
import { type Recipe, serverClass, withServices } from './recipe.ts';
import { Seat, STATE } from './seat.ts';

export interface Assignment {
  readonly memory: SharedArrayBuffer;
  readonly layout: Layout;
  readonly counter?: number;
  readonly ledger: Int32Array;
  readonly seats: Int32Array;
  readonly index: number;
  readonly questions: MessagePort;
  readonly changes: Recipe['changes'];
  readonly handlerModule?: string;
}

/** A piscina task: one server thread, from the start of a run until it is dismissed. */
export default async function serve(assignment: Assignment): Promise<void> {
  const { memory, layout, counter, questions, handlerModule } = assignment;
  const seat = new Seat(assignment.seats, assignment.index);
  const views = { u8: new Uint8Array(memory), u32: new Uint32Array(memory), u64: new BigUint64Array(memory) };
  const ask = (...question: Question): unknown[] => {
    questions.postMessage(question);
    seat.stop(STATE.asking);
    return receiveMessageOnPort(questions)?.message;
  };
  const handlers = withServices(handlerModule === undefined ? undefined : await loadHandlers(handlerModule));
  const Kind = serverClass(assignment.changes);
  const server = new Kind(new Channel(views, layout, counter), new Ledger(assignment.ledger), handlers, ask as Ask);

  seat.sleepWhile(STATE.parked);
  for (const wait of server.run()) {
    if (wait && !server.isOver(wait)) seat.park(wait);
    if (seat.state === STATE.dismissed) return;
  }
}
