import { pathToFileURL } from 'node:url';
import { InputError } from '../../support/errors.ts';
import type { HandlerModule } from './recipe.ts';

const FORM = 'Write `export const handlers = { *0x1234(port) { yield* port.recv(…); } }`.';

/** Runs the user's module, as each server thread does for itself. */
export async function loadHandlers(file: string): Promise<HandlerModule> {
  const refusal = (message: string, hint?: string): InputError => new InputError(message, { file, line: 0 }, hint);
  const { handlers, hostFunctions, timeLimit } = await (
    import(pathToFileURL(file).href) as Promise<HandlerModule>
  ).catch((error) => {
    throw refusal(`cannot load the handlers: ${error}`);
  });
  if (!handlers && !hostFunctions) throw refusal('this module exports neither `handlers` nor `hostFunctions`', FORM);
  for (const [key, value] of [...Object.entries(handlers ?? {}), ...Object.entries(hostFunctions ?? {})]) {
    if (!/^\d+$/.test(key)) throw refusal(`the key "${key}" is not an opcode or an address`, FORM);
    if (typeof value !== 'function') throw refusal(`the entry for ${key} is not a function`, FORM);
  }
  if (timeLimit !== undefined && !(timeLimit > 0)) throw refusal('`timeLimit` is not a number of seconds above 0');
  return { handlers, hostFunctions, timeLimit };
}
