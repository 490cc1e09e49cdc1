import type { Enclosure, Nest, Step } from './nest.ts';

const DEVICE_NAMES = 'atomicAdd blockDim blockIdx isShared kernel syncThreads threadIdx';
const RUNTIME_NAMES = `activeLevel ancestorThreadNum barrier chunkSize critical forLoop level maxActiveLevels maxThreads
  numThreads parallel reduce schedule setMaxActiveLevels setNumThreads setSchedule target task teamSizeAt threadNum
  withSharedArray`;

const HELPERS = `function fold(seen: Global<u32>, value: u32): void {
  const thread = blockIdx.x * blockDim.x + threadIdx.x;
  seen[thread] = seen[thread] * 31 + value;
}

function record(seen: Global<u32>): void {
  for (const value of [level(), activeLevel(), threadNum(), numThreads(), ancestorThreadNum(1), teamSizeAt(1)]) fold(seen, value);
  for (const value of [maxThreads(), maxActiveLevels(), schedule(), chunkSize()]) fold(seen, value);
}
`;

const SETTERS = {
  threads: (value: number) => `setNumThreads(${value});`,
  levels: (value: number) => `setMaxActiveLevels(${value % 3});`,
  schedule: (value: number) => `setSchedule(${1 + (value % 4)}, ${value % 5});`,
};

const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** Where several threads run a body together, a barrier follows each step, so that their order is fixed. */
function bodyLines(nest: Nest, instructions: readonly Step[], within: Enclosure): string[] {
  const separator = { region: ['barrier();'], kernel: nest.mode === 'spmd' ? ['syncThreads();'] : [], task: [] }[
    within
  ];
  const rendered = instructions
    .map((instruction) => stepLines(nest, instruction, within))
    .filter((lines) => lines.length > 0);
  return indent(rendered.flatMap((lines) => [...lines, ...separator]));
}

function stepLines(nest: Nest, instruction: Step, within: Enclosure): string[] {
  const { modulus = 1, remainder = 0 } = 'guard' in instruction && within !== 'kernel' ? instruction.guard : {};
  const guard = modulus > 1 ? `if (threadIdx.x % ${modulus} === ${remainder}) ` : '';
  switch (instruction.kind) {
    case 'record':
      return ['record(seen);'];
    case 'set':
      return [guard + SETTERS[instruction.icv](instruction.value)];
    case 'task':
      return [`${guard}task(() => {`, ...bodyLines(nest, instruction.body, 'task'), '});'];
    case 'parallel': {
      const clauses = [
        instruction.threads ? [`threads: ${instruction.threads}`] : [],
        instruction.condition ? [] : ['if: false'],
      ].flat();
      return [
        `${guard}parallel({${clauses.join(', ')}}, () => {`,
        '  record(seen);',
        '  barrier();',
        ...bodyLines(nest, instruction.body, 'region'),
        '});',
      ];
    }
    case 'shared':
      return [
        `withSharedArray<u32>(${instruction.words}, (array) => {`,
        '  atomicAdd(paths[u32(isShared(array))], 1);',
        `  for (const i of [0, ${instruction.words - 1}]) array[i] = threadIdx.x + ${instruction.words};`,
        ...bodyLines(nest, instruction.body, within),
        `  fold(seen, array[0] + array[${instruction.words - 1}]);`,
        '});',
      ];
    case 'critical':
      return ['critical(() => totals[0]++);'];
    case 'loop': {
      const clauses = `{ schedule: '${instruction.schedule}', chunk: ${instruction.chunk} }`;
      return within === 'region'
        ? [`forLoop(${instruction.trips}, ${clauses}, (i) => atomicAdd(totals[1], (i + 1) * (i + 1)));`]
        : [];
    }
    case 'reduce':
      return within === 'region' ? ['fold(seen, reduce(threadIdx.x + 1, (a, b) => a + b));'] : [];
  }
}

/** The steps alone, for a person to read. */
export const outlineOf = (nest: Nest): string =>
  [`target('${nest.mode}', () => {`, ...bodyLines(nest, nest.body, 'kernel'), '});']
    .filter((line) => !/^ *(barrier|syncThreads|atomicAdd|for |fold)/.test(line))
    .join('\n');

/**
 * The kernel `nest`, in device TypeScript. Its arguments are three buffers of u32: `seen` has a word for each thread
 * and `totals` has two. The two of `paths` count the arrays that went to the heap and to shared memory.
 */
export function sourceOf(nest: Nest, runtime: string): string {
  const code = [
    HELPERS,
    'export const nest = kernel((seen: Global<u32>, totals: Global<u32>, paths: Global<u32>) => {',
    ...indent([
      `target('${nest.mode}', () => {`,
      ...bodyLines(nest, [...nest.body, { kind: 'record' }], 'kernel'),
      '});',
    ]),
    '});\n',
  ].join('\n');
  const words = new Set(code.split(/\W+/));
  const imports = (names: string, module: string): string =>
    `import { ${names
      .split(/\s+/)
      .filter((name) => words.has(name))
      .join(', ')} } from '${module}';\n`;
  return `${imports(DEVICE_NAMES, 'lanewise/device')}${imports(RUNTIME_NAMES, runtime)}\n${code}`;
}
