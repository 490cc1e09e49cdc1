/* The intrinsics of the tensor cores. Their arguments are one flat list, which PTX groups into fragments. */
import { type MatrixElement, parseShape, registerCount } from '../../../isa/matrix.ts';
import { wmmaRegisterCount } from '../../ptx/matrices/operands.ts';
import { unsupported } from '../unsupported.ts';
import type { BuiltinCall } from './call.ts';
import { operandList, resultTypes, type Spelling } from './ptx.ts';

const vector = (first: number, count: number): string => `{${operandList(first, count)}}`;

/** The types of D, A, B and C. A name gives all four, or D and C for halves, or else those of the factors. */
function typesOf(written: string): string[] {
  const types = written.split('.');
  if (types.length === 4) return types;
  if (/^f(16|32)$/.test(types[0])) return [types[0], 'f16', 'f16', types[1]];
  const [a, b = a] = types;
  const sum = a === 'f64' ? 'f64' : a.includes('f') ? 'f32' : 's32';
  return [sum, a, b, sum];
}

function product(call: BuiltinCall, family: string, geometry: string, modifiers: string, written: string): string {
  const shape = parseShape(geometry) ?? unsupported(`the matrix shape ${geometry}`);
  const types = typesOf(written) as MatrixElement[];
  const count = family === 'mma' ? registerCount : wmmaRegisterCount;
  const [d, a, b] = [resultTypes(call).length, count(shape, 'a', types[1]), count(shape, 'b', types[2])];
  const fragments = [vector(0, d), vector(d, a), vector(d + a, b), vector(d + a + b, call.args.length - a - b)];
  return `${family}.sync.aligned.${geometry}${modifiers}.${types.join('.')} ${fragments.join(', ')}`;
}

function transfer(call: BuiltinCall, mnemonic: string, hasStride: boolean): string {
  const results = resultTypes(call).length;
  const last = results + call.args.length - 1;
  const operands =
    results > 0 ? `${vector(0, results)}, [$${results}]` : `[$0], ${vector(1, last - Number(hasStride))}`;
  return `${mnemonic} ${operands}${hasStride ? `, $${last}` : ''}`;
}

const MODIFIERS = String.raw`((?:\.(?:row|col|rn|satfinite|xor|and|popc))*)`;

export const MATRIX_SPELLINGS: readonly Spelling[] = [
  [
    new RegExp(String.raw`^mma((?:\.\w+\.popc)?)\.(m\w+)${MODIFIERS}\.([\w.]+)$`),
    (call, logic, geometry, modifiers, types) => product(call, 'mma', geometry, logic + modifiers, types),
  ],
  [
    new RegExp(String.raw`^wmma\.(\w+)\.mma${MODIFIERS}\.([\w.]+?)(\.satfinite)?$`),
    (call, geometry, modifiers, types, clamp) => product(call, 'wmma.mma', geometry, modifiers + clamp, types),
  ],
  [
    /^wmma\.(\w+)\.((?:load|store)\.[a-d]\.(?:row|col))(\.stride)?\.(\w+)/,
    (call, geometry, action, stride, type) =>
      transfer(call, `wmma.${action}.${geometry}.$space.${type}`, stride !== ''),
  ],
  [/^((?:ld|st)matrix\..*?)(?:\.p\d+)?$/, (call, mnemonic) => transfer(call, `${mnemonic}.$space`, false)],
];
