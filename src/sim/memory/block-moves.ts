import type { InstructionOf, Space } from '../../isa/instructions.ts';
import type { Operand } from '../../isa/operands.ts';
import type { CodeAgent } from '../engine/code-agent.ts';
import { MAX_LANES } from '../engine/control.ts';
import type { Position } from '../engine/splits.ts';
import type { Access } from '../events/observer.ts';
import { isWarp } from '../events/views.ts';
import type { MemorySpace } from './addresses.ts';
import type { Allocation } from './global.ts';
import { type Intent, resolveAddress, strideOf } from './resolve.ts';

/** A `copy` or `fill`, by lanes that all move the same number of bytes. */
interface Move extends Position {
  readonly agent: CodeAgent;
  readonly instruction: InstructionOf<'copy' | 'fill'>;
  readonly lanes: readonly number[];
  readonly bytes: number;
}

/** Does a warp's copies and fills, as for the assignment of a struct or a local array's initialiser. */
export class BlockMoves {
  private readonly sources = new Uint32Array(MAX_LANES);
  private readonly targets = new Uint32Array(MAX_LANES);
  private readonly spaces: MemorySpace[] = [];

  constructor(private readonly publish: (access: Access<CodeAgent>) => void) {}

  perform(agent: CodeAgent, { call, pc }: Position, instruction: Move['instruction'], lanes: readonly number[]): void {
    const lengths = call.frame.row(instruction.length);
    const bytesOf = (lane: number): number => lengths.low(lane) + 2 ** 32 * lengths.high(lane);
    for (const alike of runsOf(lanes, bytesOf)) {
      const bytes = bytesOf(alike[0]);
      if (bytes > 0) this.move({ agent, call, pc, instruction, lanes: alike, bytes });
    }
  }

  private move(move: Move): void {
    const { agent, call, instruction, lanes, bytes } = move;
    const { sources, targets } = this;
    if (instruction.kind === 'copy') this.locate(move, instruction.sourceSpace, instruction.source, false);
    this.locate(move, instruction.space, instruction.address, true);
    const { u8 } = agent.process.arena;
    for (const lane of lanes) {
      if (instruction.kind === 'copy') u8.copyWithin(targets[lane], sources[lane], sources[lane] + bytes);
      else u8.fill(call.frame.low(instruction.value, lane), targets[lane], targets[lane] + bytes);
    }
  }

  /** Translates one side's addresses, and tells observers. */
  private locate(move: Move, declared: Space, operand: Operand, writes: boolean): void {
    const { agent, call, pc, instruction, bytes } = move;
    const { spaces } = this;
    const addresses = writes ? this.targets : this.sources;
    const pointers = call.frame.row(operand);
    const root = call.frame.routine.rootAt(pc, writes ? 0 : 1);
    const intent: Intent = { agent, position: { call, pc }, space: declared, bytes, align: 1, writes, root };
    // Lanes mostly share one allocation, which then needs all its checks but the bounds only once.
    let last: Readonly<Allocation> | undefined;
    for (const lane of move.lanes) {
      const [high, low] = [pointers.high(lane), pointers.low(lane)];
      if (high === last?.id && low + bytes <= last.size) {
        addresses[lane] = last.start + low;
        spaces[lane] = 'global';
        continue;
      }
      const { space, physical } = resolveAddress(intent, lane, high, low);
      addresses[lane] = physical;
      spaces[lane] = space;
      if (space === 'global' && isWarp(agent)) last = agent.launch.gpu.globalTable.entries[high];
    }
    for (const lanes of runsOf(move.lanes, (lane) => spaces[lane])) {
      this.publish({
        agent,
        call,
        pc,
        instruction,
        reads: !writes,
        writes,
        space: spaces[lanes[0]],
        lanes,
        addresses,
        stride: strideOf(addresses, lanes),
        bytes,
        sources: writes && instruction.kind === 'copy' ? this.sources : undefined,
        isReadOnly: false,
        isIsolated: false,
        isUnwatched: false,
      });
    }
  }
}

/** Cuts the lanes wherever the key changes. */
function runsOf<Key>(lanes: readonly number[], keyOf: (lane: number) => Key): (readonly number[])[] {
  const runs: (readonly number[])[] = [];
  for (let start = 0, end = 1; start < lanes.length; start = end++) {
    const key = keyOf(lanes[start]);
    while (end < lanes.length && keyOf(lanes[end]) === key) end++;
    runs.push(end - start === lanes.length ? lanes : lanes.slice(start, end));
  }
  return runs;
}
