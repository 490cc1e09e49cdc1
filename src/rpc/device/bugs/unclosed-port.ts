// Stands for callers that return straight after their last send, as they could before ports closed themselves.
import { syncWarp } from 'lanewise/device';
import { unlock } from '../locks.ts';
import type { Port } from '../port.ts';

export function close(port: Port): void {
  if (!port.received) return;
  syncWarp(port.mask);
  unlock(port.mask, port.index);
}
