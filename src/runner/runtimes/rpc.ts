import { CLIENT_SYMBOL } from '../../rpc/layout.ts';
import { withoutUnservedClient } from '../../rpc/own-client.ts';
import { VARIANTS } from '../../rpc/variants.ts';
import { overridesOf, refuseBugsOf } from './bugs.ts';
import { RUNTIME_ROOT, type RuntimeProvider } from './runtime.ts';

export const RPC: RuntimeProvider = {
  overrides: ({ spec }) => spec.host.variants.flatMap((name) => overridesOf(VARIANTS[name])),

  async provide({ scenario, program: given, missing, compile }) {
    const program = withoutUnservedClient(given);
    const libraries = missing.size > 0 ? [await compile(`${RUNTIME_ROOT}rpc/device/symbols.ts`)] : [];
    const clients = [program, ...libraries].flatMap(({ variables }) =>
      variables.filter(({ name }) => name === CLIENT_SYMBOL),
    );
    if (clients.length === 0) {
      refuseBugsOf('rpc', scenario);
      // The standard streams are variables that need no server.
      return libraries.length > 0 || program !== given ? { amended: program, libraries } : undefined;
    }
    const { rpcRuntime } = await import('./rpc-host.ts');
    return { ...(await rpcRuntime(scenario, clients, libraries)), amended: program };
  },
};
