import { SERVER_CHANGES } from '../bugs/server.ts';
import { EXCHANGE_HANDLERS } from '../services/exchanges.ts';
import { FILE_HANDLERS } from '../services/files.ts';
import { PRINTF_HANDLERS } from '../services/printf.ts';
import { hostCallHandlers, PROCESS_HANDLERS } from '../services/process.ts';
import type { Port } from './port.ts';
import { type Handlers, Server } from './server.ts';
import type { ServerCode } from './steps.ts';

/** What a module given to `--handlers` may export. */
export interface HandlerModule {
  /** By opcode. They come before the built-in services. */
  readonly handlers?: Readonly<Record<number, (port: Port) => ServerCode>>;
  /** What `rpc_host_call` can reach, by the address that the device gives. */
  readonly hostFunctions?: Readonly<Record<number, (data: Uint8Array, lane: number) => bigint | number | undefined>>;
  /** The seconds for which either may hold the run up. The default is 20. */
  readonly timeLimit?: number;
}

/** How to make a server. Each worker makes its own from the names and the file. */
export interface Recipe {
  /** Known bugs and variants. Those that change only device code are passed over. */
  readonly changes: readonly string[];
  readonly module?: HandlerModule & { readonly file: string };
}

export function serverClass(changes: Recipe['changes']): typeof Server {
  return changes.reduce((Base, name) => SERVER_CHANGES[name]?.(Base) ?? Base, Server);
}

const SERVICES: Handlers = {
  ...EXCHANGE_HANDLERS,
  ...FILE_HANDLERS,
  ...PRINTF_HANDLERS,
  ...PROCESS_HANDLERS,
  ...hostCallHandlers(),
};

export function withServices(module?: HandlerModule): Handlers {
  return module ? { ...SERVICES, ...hostCallHandlers(module.hostFunctions), ...module.handlers } : SERVICES;
}
