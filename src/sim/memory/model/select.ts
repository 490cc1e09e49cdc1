import type { Machine } from '../../machine.ts';
import type { MemoryModel } from './model.ts';
import { SequentialMemory } from './sequential.ts';
import { WeakMemory } from './weak.ts';

/** Weak memory keeps a history of every store, so only a scheduler that may ask for an older value gets it. */
export function memoryModelFor(machine: Machine): MemoryModel {
  const { arena, scheduler } = machine;
  const { chooseWrite } = scheduler;
  const choose = scheduler.choose?.bind(scheduler);
  return chooseWrite ? new WeakMemory(machine, chooseWrite, choose) : new SequentialMemory(arena, choose);
}
