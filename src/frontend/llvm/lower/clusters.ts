import type { FunctionDefinition, Module, Value } from '../syntax/tree.ts';

/** Clang has no attribute for NVIDIA's clusters, so `__cluster_dims__` is an annotation with this text. */
const ANNOTATION = 'lanewise.cluster\0';

const membersOf = (value: Value | undefined): readonly Value[] => (value?.kind === 'aggregate' ? value.members : []);

/** The sizes that a kernel's `__cluster_dims__` gives, if any. An annotation is a symbol, a text, a place and arguments. */
export function annotatedCluster({ variables }: Module, { name }: FunctionDefinition): number[] {
  const contentsOf = (pointer: Value | undefined): Value | undefined =>
    pointer?.kind === 'global' ? variables.get(pointer.name)?.initializer : undefined;
  for (const annotation of membersOf(variables.get('llvm.global.annotations')?.initializer)) {
    const [subject, text, , , args] = membersOf(annotation);
    const label = contentsOf(text);
    const isOwn = subject?.kind === 'global' && subject.name === name;
    if (isOwn && label?.kind === 'string' && new TextDecoder().decode(label.bytes) === ANNOTATION)
      return membersOf(contentsOf(args)).map((size) => (size.kind === 'bits' ? Number(size.bits) : 0));
  }
  return [];
}
