import type { Program } from '../isa/program.ts';
import { instructionAt, type Position } from '../sim/index.ts';
import { inlineChain, type SourceLocation } from '../support/source.ts';
import { CLIENT_SYMBOL } from './layout.ts';

/** Whether a line is of the built-in client, or of the C library on top of it. */
export const isClientCode = ({ library, file }: SourceLocation): boolean =>
  library === true && file.includes('/rpc/device/');

/** Whether a program's client object is the built-in one. A user's own client may be in any of the code. */
export function usesBuiltInClient({ variables }: Program): boolean {
  return variables.some(({ name, location }) => name === CLIENT_SYMBOL && isClientCode(location));
}

/** Whether an instruction may be part of the protocol, so that the checks must see it as it happens. */
export function mayBeProtocol(position: Position): boolean {
  const { program } = position.call.frame.routine.image;
  return !usesBuiltInClient(program) || inlineChain(instructionAt(position).location).some(isClientCode);
}
