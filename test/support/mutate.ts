import fc from 'fast-check';

/** Damaged copies of a text: cut short, or with a few of its tokens dropped, swapped for others or made extreme. */
export function mutationsOf(text) {
  const tokens = text.match(/\w+|\s+|./gs);
  const extreme = fc.constantFrom('', '0', '-1', '99999999999999999999', '1e999', 'constructor', '"', '{', '}', '\0');
  const edit = fc.tuple(fc.nat(tokens.length - 1), fc.oneof(fc.constantFrom(...new Set(tokens)), extreme));
  const edited = fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const copy = [...tokens];
    for (const [index, replacement] of edits) copy[index] = replacement;
    return copy.join('');
  });
  const truncated = fc.nat(text.length).map((length) => text.slice(0, length));
  return fc.noBias(fc.oneof({ arbitrary: edited, weight: 5 }, { arbitrary: truncated, weight: 1 }));
}
