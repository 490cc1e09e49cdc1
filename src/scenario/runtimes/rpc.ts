import { CLIENT_SYMBOL } from '../../rpc/layout.ts';
import { refuseBugsOf } from '../bugs.ts';
import { RUNTIME_ROOT, type RuntimeProvider } from '../runtime.ts';

const C_SYMBOL = /^rpc_/;

export const RPC: RuntimeProvider = {
  async provide({ scenario, program, missing, compile }) {
    const needed = [...missing].filter((name) => C_SYMBOL.test(name));
    const libraries = needed.length > 0 ? [await compile(`${RUNTIME_ROOT}rpc/device/symbols.ts`, needed)] : [];
    const clients = [program, ...libraries].flatMap(({ variables }) =>
      variables.filter(({ name }) => name === CLIENT_SYMBOL),
    );
    if (clients.length === 0) {
      refuseBugsOf('rpc', scenario);
      return undefined;
    }
    const { rpcRuntime } = await import('./rpc-host.ts');
    return rpcRuntime(scenario, clients, libraries);
  },
};
