/** Like `Promise.all`, but it waits for all, and reports the same error however the compilers are timed. */
export async function allInOrder<Results extends readonly unknown[] | []>(
  compilations: Results,
): Promise<{ -readonly [Index in keyof Results]: Awaited<Results[Index]> }> {
  await Promise.allSettled(compilations);
  for (const compilation of compilations) await compilation;
  return Promise.all(compilations);
}
