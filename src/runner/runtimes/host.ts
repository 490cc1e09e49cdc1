import { isHostSymbol } from '../../isa/program.ts';
import type { RuntimeProvider } from './runtime.ts';

/** Runs the host code of a whole program. */
export const HOST: RuntimeProvider = {
  async provide(context) {
    if (!context.program.functions.some(isHostSymbol)) return undefined;
    const { hostRuntime } = await import('./host-process.ts');
    return hostRuntime(context);
  },
};
