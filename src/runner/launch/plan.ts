import { type DeviceFunction, displayName, type KernelParameter } from '../../isa/program.ts';
import type { Place } from '../../scenario/format/place.ts';
import type { LaunchSpec } from '../../scenario/format/schema.ts';
import { counted } from '../../support/text.ts';
import { type Abi, declarationOf } from './abi.ts';
import { type Argument, argumentOf, type Buffers, isLocal } from './arguments.ts';
import { pollySize } from './parameter-list.ts';

type Dimensions = readonly [number, number, number];

/** A launch with everything settled but the buffers' addresses. */
export interface PlannedLaunch {
  readonly kernel: DeviceFunction;
  readonly parameters: readonly KernelParameter[];
  readonly grid: Dimensions;
  readonly block: Dimensions;
  /** By default, as the kernel says. */
  readonly cluster?: Dimensions;
  readonly dynamicShared: number;
  readonly abi: Abi;
  readonly args: readonly Argument[];
  /** The size that the caller declares for each argument. */
  readonly sizes: readonly number[];
  readonly repeat: number;
  /** 0 is the default stream. */
  readonly stream: number;
  readonly place: Place;
}

export function planLaunch(
  spec: LaunchSpec,
  kernel: DeviceFunction,
  abi: Abi,
  buffers: Buffers,
  place: Place,
): PlannedLaunch {
  const parameters = kernel.kernel?.parameters ?? [];
  const name = displayName(kernel);
  if (spec.args.length !== parameters.length) {
    const message = `${name} takes ${counted(parameters.length, 'argument')}, not ${spec.args.length}`;
    throw place.at('args').error(message, `It is declared as ${name}(${parameters.map(declarationOf).join(', ')}).`);
  }
  const args = spec.args.map((arg, index) => argumentOf(arg, parameters[index], buffers, place.at('args', index)));
  const local = args.findIndex(({ type }, index) => type === 'local' || isLocal(parameters[index]));
  if (abi === 'cuda' && local >= 0) {
    const hint = 'Set `runtime: opencl`, or use dynamic shared memory and `shared`.';
    throw place.at('args', local).error('the cuda runtime has no local-memory arguments', hint);
  }
  const dimensions = (key: 'grid' | 'block' | 'cluster'): Dimensions => {
    if (!spec[key]) throw place.error(`the launch of ${name} needs a \`${key}\``);
    const [x, y = 1, z = 1] = spec[key];
    return [x, y, z];
  };
  const shape = { grid: dimensions('grid'), block: dimensions('block'), dynamicShared: spec.shared };
  return {
    kernel,
    parameters,
    ...shape,
    ...(spec.cluster && { cluster: dimensions('cluster') }),
    abi,
    args,
    sizes: declaredSizes(spec, args, place),
    repeat: spec.repeat,
    stream: spec.stream ?? 0,
    place,
  };
}

function declaredSizes({ sizes }: LaunchSpec, args: readonly Argument[], place: Place): readonly number[] {
  if (sizes === undefined) return args.map(({ size }) => size);
  if (sizes === 'polly') return args.map(pollySize);
  if (sizes.length === args.length) return sizes;
  throw place.at('sizes').error(`${counted(sizes.length, 'size')} for ${counted(args.length, 'argument')}`);
}
