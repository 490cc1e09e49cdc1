/**
 * What a runtime promises of one of its functions, so that no proof need know a name.
 *
 * - `output` only writes to the program's output, or sleeps.
 * - `launch` starts a kernel, and does nothing else with the arguments that it is given for it.
 * - `repeatable` does the same whenever memory and its arguments are the same, as the two above do too.
 */
export type FunctionRole = 'output' | 'launch' | 'repeatable';

export type RoleOf = (symbol: string) => FunctionRole | undefined;
