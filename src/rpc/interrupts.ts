import { type Access, instructionAt, type Process } from '../sim/index.ts';
import { isClientCode, mayBeProtocol } from './client-code.ts';
import { EVENT_MAILBOX } from './host/channel.ts';
import type { Server } from './host/server.ts';

const INTERRUPT = 'host.interrupt';

/** On AMD, LLVM's server blocks on an HSA signal. Writing the signal's value does not wake it, and only an interrupt does. */
export function sleepUntilInterrupts(process: Process, server: Server): void {
  const { machine } = process;
  server.sharedState.demandInterrupts();
  const ofOtherRanks = machine.natives.get(INTERRUPT);
  machine.natives.set(INTERRUPT, (call) =>
    call.agent.process === process ? void server.interrupt() : ofOtherRanks?.(call),
  );
  // The built-in C library may share the client. It has no instruction for an interrupt, so its store of the event stands for one.
  const mailbox = (server.channel.counter as number) + EVENT_MAILBOX;
  machine.observe({
    needsLiveState: mayBeProtocol,
    memoryAccess(access: Access) {
      if (access.addresses[access.lanes[0]] === mailbox && isClientCode(instructionAt(access).location))
        server.interrupt();
    },
  });
}
