import type { Relocation, Variable } from '../../isa/program.ts';
import { asNumberType, convert } from './convert.ts';
import { member, read } from './places.ts';
import type { LoweringContext } from './scope.ts';
import { type DeviceType, isScalarType, layoutOf, showType } from './types.ts';
import { type DeviceValue, describe } from './values.ts';

/** A variable's initial value, as bytes and the addresses among them. */
export function encodeInitial(
  context: LoweringContext,
  whole: DeviceType,
  initial: DeviceValue,
): Pick<Variable, 'data' | 'relocations'> {
  const { code, symbols } = context;
  const data = new Uint8Array(layoutOf(whole, code.location).size);
  const relocations: Relocation[] = [];
  const encode = (type: DeviceType, value: DeviceValue, offset: number): void => {
    if (type.kind === 'array' && value.kind === 'list' && value.items.length <= type.length) {
      const { size } = layoutOf(type.of, code.location);
      for (const [i, item] of value.items.entries()) encode(type.of, item, offset + i * size);
    } else if (type.kind === 'struct' && value.kind === 'object') {
      for (const name of value.fields.keys()) {
        const field = member(
          context,
          { kind: 'memory', type, space: 'global', address: code.register(64), offset },
          name,
        );
        if (field.kind === 'memory') encode(field.type, read(context, member(context, value, name)), field.offset);
      }
    } else if (isScalarType(type)) {
      const { operand } = convert(context, value, type);
      if (operand.kind === 'immediate') {
        data.set(new Uint8Array(BigUint64Array.of(operand.bits).buffer, 0, asNumberType(type).size), offset);
      } else relocations.push({ offset, size: 8, symbol: symbolOf(value, type), addend: 0 });
    } else {
      throw code.error(`${describe(value)} does not fit ${showType(type)}`, 'Use a list or an object of that shape.');
    }
  };
  const symbolOf = (value: DeviceValue, type: DeviceType): string => {
    if (value.kind === 'string') return symbols.string(value.text, code.location);
    if (value.kind === 'function') return symbols.function(value, type.kind === 'function' ? type : undefined);
    throw code.error('an initial value must be a constant', 'Assign it in a kernel instead.');
  };
  encode(whole, initial, 0);
  return { data, ...(relocations.length > 0 && { relocations }) };
}
