/** A parameter as Triton's IR has it. Constants, and integers that were 1, have been compiled in and are not there. */
export interface TritonParameter {
  readonly name: string;
  /** Such as `i32`, `!tt.ptr<f16>` or `!tt.tensordesc<tensor<128x64xf16>>`. */
  readonly type: string;
  /** What the compiler took it to be a multiple of. */
  readonly divisor?: number;
}

const PARAMETER = /%([\w$.]+): ((?:!tt\.\w+<.*?>+)|\w+)(.*?)(?=, %[\w$.]+: |$)/g;

/** Reads the header of the IR's one public function. */
export function tritonSignature(ir: string): TritonParameter[] | undefined {
  const [, list] = /^\s*tt\.func public @[^(\n]+\((.*)\)[^\n]*\{\r?$/m.exec(ir) ?? [];
  if (list === undefined) return undefined;
  return Array.from(list.matchAll(PARAMETER), ([, value, type, rest]) => {
    const divisor = /tt\.divisibility = (\d+)/.exec(rest)?.[1];
    return { name: /loc\("([^"]+)"\(/.exec(rest)?.[1] ?? value, type, ...(divisor && { divisor: Number(divisor) }) };
  });
}
