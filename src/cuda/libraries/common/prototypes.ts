/*
 * Turns a vendor's table of routines into entry points. A row has a name, the precisions that it comes in, a routine and a
 * prototype:
 *
 *     ['?axpy', 'sdcz', axpy, 'n alpha x incx &y incy']
 *
 * In the name, `?` stands for the precision's letter and `#` for that of its real part. A routine with no precisions takes
 * its types as arguments. The prototype lists the parameters after the handle, by their names in the vendor's glossary.
 * `&y` may be written, `A[]` is a pointer for each member of a batch, and `alpha:realScalar` takes another name's term.
 * A `batchCount` repeats the routine's task.
 */

import type { Blocking } from '../../../sim/index.ts';
import type { ApiCall } from '../../api/call.ts';
import type { Fields } from '../../table/c-types.ts';
import { call, type Entries, type Entry } from '../../table/entry.ts';
import { PRECISIONS, type Precision } from './elements.ts';
import { requireSizes } from './failures.ts';
import type { Context } from './objects.ts';
import { forEachMember, runOnStream, type Task } from './tasks.ts';
import { type ArgumentsOf, type Form, type Glossary, type Site, type Term, termNamed } from './terms.ts';

/** It checks its arguments, and gives the task to queue. One that has the host wait for something is a generator. */
// biome-ignore lint/suspicious/noConfusingVoidType: a routine with no task may end without a `return`.
export type Routine<Arguments> = (args: Arguments, api: ApiCall) => Task | Blocking | void;

export type Row<Arguments> = readonly [
  name: string,
  precisions: string,
  routine: Routine<Arguments>,
  prototype: string,
];

export interface Vendor<Terms extends Glossary> {
  readonly glossary: Terms & { readonly handle: Term<Context> };
  /** The C type of each precision. */
  readonly spellings: Readonly<Partial<Record<Precision, string>>>;
  symbolOf(name: string): string;
}

const PARAMETER = /^(&?)(\w+)(\[\])?(?::(\w+))?$/;
const REAL_LETTERS: Readonly<Record<string, string>> = { c: 's', z: 'd' };

function parametersOf({ glossary, spellings }: Vendor<Glossary>, prototype: string, precision?: Precision) {
  const words = `handle ${prototype}`.trim().split(/\s+/);
  const letters = Object.keys(PRECISIONS) as Precision[];
  const spell: Form['spell'] = (element) =>
    spellings[letters.find((one) => PRECISIONS[one] === element) as Precision] as string;
  return new Map(
    words.map((word): [string, { term: Term; form: Form }] => {
      const [, mark, name, brackets, other = name] = PARAMETER.exec(word) as RegExpExecArray;
      const element = precision && !words.includes(`${name}Type`) ? PRECISIONS[precision] : undefined;
      const form = { name, isOutput: mark === '&', isIndirect: brackets !== undefined, element, spell };
      return [name, { term: termNamed(glossary, other), form }];
    }),
  );
}

function entryOf<Arguments>(vendor: Vendor<Glossary>, row: Row<Arguments>, precision?: Precision): Entry {
  const [, , routine, prototype] = row;
  const parameters = parametersOf(vendor, prototype, precision);
  const types = Object.fromEntries([...parameters].map(([name, { term, form }]) => [name, term.declare(form)]));
  return call<Fields>(types, (api, raw) => {
    const args: Record<string, unknown> = {};
    let waits = false;
    const site: Site = {
      api,
      argument(name) {
        const parameter = parameters.get(name);
        if (parameter) args[name] ??= parameter.term.decode(raw[name], site, parameter.form);
        return args[name];
      },
      wait() {
        waits = true;
      },
    };
    for (const name of parameters.keys()) site.argument(name);
    const { handle, batchCount = 1 } = args as { handle: Context; batchCount?: number };
    requireSizes(batchCount >= 0);
    const outcome = routine(args as Arguments, api);
    if (typeof outcome !== 'function') return outcome;
    return runOnStream(api, handle.stream, forEachMember(batchCount, outcome), waits, args);
  });
}

export function entriesOf<Terms extends Glossary>(
  vendor: Vendor<Terms>,
  rows: readonly Row<ArgumentsOf<Terms>>[],
): Entries {
  const entries = rows.flatMap((row) => {
    const [name, precisions] = row;
    if (precisions === '') return [[vendor.symbolOf(name), entryOf(vendor, row)]];
    return [...precisions].map((letter) => [
      vendor.symbolOf(name.replace('?', letter).replace('#', REAL_LETTERS[letter] ?? letter)),
      entryOf(vendor, row, letter as Precision),
    ]);
  });
  return Object.fromEntries(entries);
}
