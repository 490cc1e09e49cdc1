import * as z from 'zod';
import { FINDING_KINDS } from '../../support/findings.ts';
import type { SourceLocation } from '../../support/source.ts';
import { readDocument } from './document.ts';
import { mapping, word } from './fields.ts';
import type { Place } from './place.ts';
import { check } from './validate.ts';

const KINDS = FINDING_KINDS.filter((kind) => kind !== 'inconclusive');
const pattern = z.string().min(1).optional();

export const suppressionList = z.array(
  mapping({
    kind: word('kind', KINDS),
    function: pattern,
    file: pattern,
    variable: pattern,
    consequences: z.literal([true, false, 'after-write']).optional(),
    reason: z.string().trim().min(1),
  }),
);

const suppressionFile = mapping({ suppressions: suppressionList.default([]) });

export type SuppressionSpec = z.output<typeof suppressionList>[number];

/** A finding that is known and accepted. A `*` in a name stands for any text. */
export type Suppression = Readonly<SuppressionSpec> & { readonly location: SourceLocation };

export const located = (specs: readonly SuppressionSpec[], list: Place): Suppression[] =>
  specs.map((spec, index) => ({ ...spec, location: list.at(index).location }));

export function parseSuppressions(text: string, file: string): Suppression[] {
  const { value, place } = readDocument(text, file);
  const { suppressions } = check(suppressionFile, value ?? {}, place, 'a file of suppressions');
  return located(suppressions, place.at('suppressions'));
}
