// What variables and memory hold at one step of a recording, which stores only their changes.
import type { RecordedVariable, Recording, Touch } from '../../runner/recording/recording.ts';
import type { Column } from './columns.ts';

export interface VariableState extends RecordedVariable {
  /** By lane. It is empty for a lane in which the variable is out of scope, or has no value yet. */
  readonly values: readonly string[];
  /** The step has changed it. */
  readonly isNew: boolean;
}

/** Those that some lane of the column's warp can see, after its step. */
export function variablesAt(recording: Recording, column: Column): VariableState[] {
  const { moments, variables, sites, lanes } = recording;
  const { warp } = moments[column.last];
  const held = new Map<number, { values: readonly string[]; isNew: boolean }>();
  for (let index = 0; index <= column.last; index++) {
    if (moments[index].warp !== warp) continue;
    for (const [variable, values] of moments[index].writes ?? [])
      held.set(variable, { values, isNew: index >= column.first });
  }
  return [...held].flatMap(([index, { values, isNew }]) => {
    const variable = variables[index];
    const seen = new Array<string>(lanes).fill('');
    for (const group of column.groups.filter(({ site }) => isInScope(variable, sites[site]))) {
      for (const lane of group.lanes) seen[lane] = values[values.length === 1 ? 0 : lane] ?? '';
    }
    return seen.some(Boolean) ? { ...variable, values: seen, isNew } : [];
  });
}

function isInScope(variable: RecordedVariable, { stack, functions }: Recording['sites'][number]): boolean {
  const { scope, depth } = variable;
  // In a recursion, only the innermost call's are shown.
  if (functions.lastIndexOf(variable.function) !== depth) return false;
  return !scope || stack.some(({ file, line }) => file === scope.file && line >= scope.line && line <= scope.lastLine);
}

/** The start of each region, after a moment. */
export function memoryAt({ regions, moments }: Recording, moment: number): string[][] {
  const contents = regions.map(({ initial }) => [...initial]);
  for (const { changes = [] } of moments.slice(0, moment + 1)) {
    for (const [region, indices, values] of changes) {
      for (const [at, index] of indices.entries()) contents[region][index] = values[at];
    }
  }
  return contents;
}

/** What the column's lanes read and wrote. */
export function touchesOf({ moments, touches }: Recording, { first, last }: Column): Touch[] {
  const own = moments.slice(first, last + 1).filter(({ warp }) => warp === moments[last].warp);
  return [...new Set(own.flatMap((moment) => moment.touches ?? []))].map((index) => touches[index]);
}
