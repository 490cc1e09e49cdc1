import { atomicOr, globalVariable, kernel } from 'lanewise/device';

/** The host fills in all but the status. */
interface Invocation {
  main: (argc: i32, argv: Ptr<void>, envp: Ptr<void>) => i32;
  argv: Ptr<void>;
  envp: Ptr<void>;
  argc: i32;
  status: i32;
}

const __lanewise_invocation = globalVariable<Invocation>();

/** As under LLVM's GPU loader, every thread runs `main`, and the status is the OR of their results. */
export const __lanewise_start = kernel(() => {
  const { main, argc, argv, envp } = __lanewise_invocation;
  atomicOr(__lanewise_invocation.status, main(argc, argv, envp));
});
