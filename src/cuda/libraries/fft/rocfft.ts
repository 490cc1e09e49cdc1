// rocFFT, which lists axes from the fastest. An array may be in bricks on several devices.

import type { Blocking } from '../../../sim/index.ts';
import type { ApiCall } from '../../api/call.ts';
import {
  ADDRESS,
  constPointerTo,
  DOUBLE,
  handle,
  INT,
  type Pointer,
  pointerTo,
  SIZE,
  type ValuesOf,
} from '../../table/c-types.ts';
import { ApiError, call, declared, type Entry, type Library } from '../../table/entry.ts';
import { F32, F64 } from '../common/elements.ts';
import { statusesFor } from '../common/failures.ts';
import { Kind, ObjectType } from '../common/objects.ts';
import { advanced } from '../common/operands.ts';
import { runOnStream } from '../common/tasks.ts';
import { choice, named } from '../common/terms.ts';
import {
  type Brick,
  defaultStrides,
  elementOn,
  FORWARD,
  INVERSE,
  type Side,
  sizesOn,
  type Transform,
  transformTask,
  wholeBrick,
} from './transform.ts';

const STATUS = named(
  'rocfft_status',
  'rocfft_status_',
  `success failure invalid_arg_value invalid_dimensions invalid_array_type invalid_strides invalid_distance invalid_offset
  invalid_work_buffer`,
);
const TYPE = choice<{ sign: number; realSide?: Side }>('rocfft_transform_type', 'rocfft_transform_type_', {
  complex_forward: { sign: FORWARD },
  complex_inverse: { sign: INVERSE },
  real_forward: { sign: FORWARD, realSide: 'input' },
  real_inverse: { sign: INVERSE, realSide: 'output' },
});
const PRECISION = choice('rocfft_precision', 'rocfft_precision_', { single: F32, double: F64, half: undefined });
const IN_PLACE = choice('rocfft_result_placement', 'rocfft_placement_', { inplace: true, notinplace: false });
/** Which of the others an array is follows from the transform's type. */
const ARRAY_TYPE = choice('rocfft_array_type', 'rocfft_array_type_', {
  ...{ complex_interleaved: true, complex_planar: undefined, real: true },
  ...{ hermitian_interleaved: true, hermitian_planar: undefined, unset: true },
});

type Box = Omit<Brick, 'place'> & { readonly device: number };

/** What is left out, or is 0, takes its default. */
interface Layout {
  readonly offset?: number;
  readonly strides?: readonly number[];
  readonly distance?: number;
  readonly boxes?: readonly Box[];
}

type Description = Record<Side, Layout> & { readonly factor: number };
type Plan = Transform & Description & { readonly sign: number; readonly isInPlace: boolean };

const PLAIN: Description = { input: {}, output: {}, factor: 1 };

const own = (name: string) => handle(`rocfft_${name}`, `rocfft_${name}_t`);
const PLAN = new ObjectType(new Kind<Plan>('a plan'), own('plan'));
const DESCRIPTION = new ObjectType(new Kind("a plan's description", PLAIN), own('plan_description'), {
  factor: DOUBLE,
});
const INFO = new ObjectType(new Kind('an execution info', { stream: 0n }), own('execution_info'), {
  stream: ADDRESS,
  buffer: ADDRESS,
  size: SIZE,
});
const FIELD = new ObjectType(new Kind<{ boxes: readonly Box[] }>('a field', { boxes: [] }), own('field'));
const BRICK = new ObjectType(new Kind<Box>('a brick'), own('brick'));

const SIZES = constPointerTo(SIZE);

const LAYOUT = {
  ...{
    description: DESCRIPTION.type,
    inputType: ARRAY_TYPE.type,
    outputType: ARRAY_TYPE.type,
    inputOffsets: SIZES,
    outputOffsets: SIZES,
  },
  ...{
    inputRank: SIZE,
    inputStrides: SIZES,
    inputDistance: SIZE,
    outputRank: SIZE,
    outputStrides: SIZES,
    outputDistance: SIZE,
  },
};

function setLayout(api: ApiCall, args: ValuesOf<typeof LAYOUT>): void {
  const description = DESCRIPTION.kind.get(api, args.description);
  for (const side of ['input', 'output'] as const) {
    ARRAY_TYPE.meaningOf(api, args[`${side}Type`]);
    const [offsets, strides] = [args[`${side}Offsets`], args[`${side}Strides`]];
    description[side] = {
      ...description[side],
      offset: offsets.isNull ? 0 : api.load(offsets),
      strides: strides.isNull ? [] : api.loadAll(strides, args[`${side}Rank`]),
      distance: args[`${side}Distance`],
    };
  }
}

const fieldAdder = (side: Side): Entry =>
  call({ description: DESCRIPTION.type, field: FIELD.type }, (api, args) => {
    const description = DESCRIPTION.kind.get(api, args.description);
    description[side] = { ...description[side], boxes: FIELD.kind.get(api, args.field).boxes };
  });

function bricksOn(api: ApiCall, plan: Plan, side: Side, buffers: Pointer<bigint>): Brick[] {
  const { offset = 0, strides = [], distance, boxes } = plan[side];
  const [sizes, element] = [sizesOn(plan, side), elementOn(plan, side)];
  if (boxes) {
    api.require(
      boxes.every(
        (box) => box.sizes.length === sizes.length && box.sizes.every((size, i) => box.origin[i] + size <= sizes[i]),
      ),
    );
    return boxes.map((box, i) => ({ ...box, place: { address: api.load(buffers.at(i)), element } }));
  }
  const rank = plan.lengths.length;
  const defaults = defaultStrides(plan, side, plan.isInPlace);
  const within = strides.length > 0 ? strides.slice(0, rank) : defaults.slice(0, rank);
  const between =
    distance || (strides.length > 0 ? Math.max(...within.map((stride, i) => stride * sizes[i])) : defaults[rank]);
  return [wholeBrick(advanced({ address: api.load(buffers), element }, offset), sizes, [...within, between])];
}

const EXECUTION = { plan: PLAN.type, inputs: pointerTo(ADDRESS), outputs: pointerTo(ADDRESS), info: INFO.type };

/** A transform in bricks waits for their devices, and then for its own end. */
function* execute(api: ApiCall, { inputs, outputs, info, ...args }: ValuesOf<typeof EXECUTION>): Blocking {
  const plan = PLAN.kind.get(api, args.plan);
  const bricks = {
    input: bricksOn(api, plan, 'input', inputs),
    output: bricksOn(api, plan, 'output', plan.isInPlace ? inputs : outputs),
  };
  const gpus = [plan.input, plan.output].flatMap(({ boxes = [] }) => boxes.map(({ device }) => api.gpuAt(device)));
  if (gpus.length > 0) yield api.afterAllWork([...new Set(gpus)]);
  const stream = info === 0n ? 0n : INFO.kind.get(api, info).stream;
  yield* runOnStream(api, stream, transformTask(plan, plan.sign, bricks, plan.factor), gpus.length > 0, [plan, bricks]);
}

const CALLBACK = declared({
  info: INFO.type,
  functions: pointerTo(ADDRESS),
  data: pointerTo(ADDRESS),
  sharedBytes: SIZE,
});

export const rocfft = (): Library => ({
  status: STATUS,
  statusFor: statusesFor({ value: 'rocfft_status_invalid_arg_value', execution: 'rocfft_status_failure' }),
  entries: {
    // The library keeps nothing between plans.
    rocfft_setup: call({}, () => {}, { aliases: ['rocfft_cleanup'] }),
    rocfft_plan_create: call(
      {
        ...{ plan: pointerTo(PLAN.type), placement: IN_PLACE.type, type: TYPE.type, precision: PRECISION.type },
        ...{ rank: SIZE, lengths: SIZES, batch: SIZE, description: DESCRIPTION.type },
      },
      (api, { plan, placement, type, precision, rank, batch, description, ...args }) => {
        if (rank < 1 || rank > 3) throw new ApiError('rocfft_status_invalid_dimensions');
        const lengths = api.loadAll(args.lengths, rank);
        api.require(Math.min(batch, ...lengths) > 0);
        const described = description === 0n ? PLAIN : DESCRIPTION.kind.get(api, description);
        const choices = {
          ...TYPE.meaningOf(api, type),
          precision: PRECISION.meaningOf(api, precision),
          isInPlace: IN_PLACE.meaningOf(api, placement),
        };
        api.store(plan, PLAN.kind.add(api, { ...described, ...choices, lengths, batch }));
      },
    ),
    rocfft_plan_destroy: PLAN.destroyer(),
    rocfft_plan_get_work_buffer_size: call({ plan: PLAN.type, size: pointerTo(SIZE) }, (api, { plan, size }) => {
      PLAN.kind.get(api, plan);
      api.store(size, 0);
    }),
    rocfft_execute: call(EXECUTION, execute),

    rocfft_plan_description_create: DESCRIPTION.creator(),
    rocfft_plan_description_destroy: DESCRIPTION.destroyer(),
    rocfft_plan_description_set_scale_factor: DESCRIPTION.setter('factor'),
    rocfft_plan_description_set_data_layout: call(LAYOUT, setLayout),
    rocfft_plan_description_add_infield: fieldAdder('input'),
    rocfft_plan_description_add_outfield: fieldAdder('output'),

    rocfft_field_create: FIELD.creator(),
    rocfft_field_destroy: FIELD.destroyer(),
    rocfft_field_add_brick: call({ field: FIELD.type, brick: BRICK.type }, (api, args) => {
      const field = FIELD.kind.get(api, args.field);
      field.boxes = [...field.boxes, BRICK.kind.get(api, args.brick)];
    }),
    rocfft_brick_create: call(
      { brick: pointerTo(BRICK.type), lower: SIZES, upper: SIZES, strides: SIZES, rank: SIZE, device: INT },
      (api, args) => {
        const [origin, upper, strides] = [args.lower, args.upper, args.strides].map((list) =>
          api.loadAll(list, args.rank),
        );
        const sizes = upper.map((end, axis) => end - origin[axis]);
        api.require(Math.min(...sizes) >= 0);
        api.store(args.brick, BRICK.kind.add(api, { origin, sizes, strides, device: args.device }));
      },
    ),
    rocfft_brick_destroy: BRICK.destroyer(),

    rocfft_execution_info_create: INFO.creator(),
    rocfft_execution_info_destroy: call({ info: INFO.type }, (api, { info }) =>
      info === 0n ? undefined : INFO.destroy(api, info),
    ),
    rocfft_execution_info_set_stream: INFO.setter('stream'),
    rocfft_execution_info_set_work_buffer: INFO.setter('buffer size'),
    rocfft_execution_info_set_load_callback: CALLBACK,
    rocfft_execution_info_set_store_callback: CALLBACK,
  },
});
