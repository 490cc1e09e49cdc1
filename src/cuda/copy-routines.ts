// The code that a copy agent runs. It is ordinary code, so a copy is scheduled and checked as a kernel is.

import { FunctionBuilder } from '../isa/builder.ts';
import { int64, type Operand, type Register } from '../isa/operands.ts';
import { type Image, Routine } from '../sim/index.ts';
import type { CallStack } from '../support/findings.ts';
import type { SourceLocation } from '../support/source.ts';

export interface RoutineKey {
  readonly kind: 'copy' | 'fill';
  /** Whether it does many rows. */
  readonly isBox: boolean;
  /** The call that asks for it. */
  readonly name: string;
  readonly stack: CallStack;
}

const routines = new WeakMap<Image, Map<string, Routine>>();

/**
 * There is one for each place that asks for a copy, so that findings show that place. It takes the target, the source
 * or the byte, and a row's length. A box's also takes its height, its rows in all, and each side's two pitches.
 */
export function copyRoutine(image: Image, key: RoutineKey): Routine {
  const known = routines.get(image) ?? new Map<string, Routine>();
  const text = `${key.kind} ${key.isBox} ${key.name} ${key.stack.map(({ file, line }) => `${file}:${line}`)}`;
  const routine = known.get(text) ?? build(image, key);
  routines.set(image, known.set(text, routine));
  return routine;
}

function build(image: Image, { kind, isBox, name, stack }: RoutineKey): Routine {
  const location = stack.reduceRight((inlinedAt, frame): SourceLocation => ({ ...frame, inlinedAt }));
  const code = new FunctionBuilder(location);
  const parameters = [code.register(64), code.register(kind === 'copy' ? 64 : 32), code.register(64)];
  const [target, source, length] = parameters;
  const transfer = (address: Operand, from: Operand): void => {
    const row = { space: 'generic', address, length } as const;
    code.emit(kind === 'copy' ? { kind, ...row, sourceSpace: 'generic', source: from } : { kind, ...row, value: from });
  };
  if (isBox) {
    const shape = Array.from({ length: 6 }, () => code.register(64));
    parameters.push(...shape);
    const [height, rows, ...pitches] = shape;
    forEachRow(code, rows, (row) => {
      const [y, z] = [code.compute('rem.u64', row, height), code.compute('div.u64', row, height)];
      const start = (base: Register, [pitch, slicePitch]: Register[]): Operand => {
        const offset = code.compute(
          'add.i64',
          code.compute('mul.i64', y, pitch),
          code.compute('mul.i64', z, slicePitch),
        );
        return code.compute('add.i64', base, offset);
      };
      transfer(start(target, pitches), kind === 'copy' ? start(source, pitches.slice(2)) : source);
    });
  } else {
    transfer(target, source);
  }
  code.terminate({ kind: 'return', values: [] });
  return new Routine(code.finish({ name, linkage: 'internal', location, parameters, results: [] }), image);
}

/** There is at least one row. */
function forEachRow(code: FunctionBuilder, rows: Register, body: (row: Register) => void): void {
  const row = code.register(64);
  const [loop, end] = [code.newBlock(), code.newBlock()];
  code.move(row, int64(0));
  code.terminate({ kind: 'jump', target: loop });
  code.block = loop;
  body(row);
  code.move(row, code.compute('add.i64', row, int64(1)));
  code.terminate({ kind: 'branch', condition: code.compute('lt.u64', row, rows), ifTrue: loop, ifFalse: end });
  code.block = end;
}
