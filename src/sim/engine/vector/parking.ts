/*
 * Divergence within generated code. Lanes that are bound for a later basic block are parked in a sorted list, and the
 * earliest lanes always run. With the layout of isa/analysis/layout.ts that reconverges them as a post-dominator stack would.
 */
import { CONTROL, PARKED, readControl, writeControl } from '../control.ts';
import { access, type Code, type FunctionScope, i32, op } from '../wasm.ts';
import type { Helper } from './helpers.ts';
import { int } from './integers.ts';
import { RUNNING } from './lane-loop.ts';

const entryAt = (index: Code): Code => int.mul(index, PARKED.bytes);
const basicBlockIn = (entry: Code): Code => int.load(CONTROL.parked + PARKED.basicBlock, entry);
const lanesIn = (entry: Code): Code => access('i64.load', CONTROL.parked + PARKED.mask, entry);
const COUNT = readControl(CONTROL.parkedCount);
const BASE = readControl(CONTROL.parkedBase);

/** An insertion into the running call's part of the list, which merges lanes that wait at the same basic block. */
function insert(scope: FunctionScope, basicBlock: Code, lanes: Code): Code {
  const [end, gap, below] = Array.from({ length: 3 }, () => scope.local('i32'));
  const putLanes = (entry: Code, mask: Code): Code => access('i64.store', CONTROL.parked + PARKED.mask, entry, mask);
  return scope.block((done) => [
    end.set(entryAt(COUNT)),
    gap.set(end.get),
    scope.block((found) =>
      scope.loop((again) => [
        scope.brIf(found, int.eq(gap.get, entryAt(BASE))),
        below.set(int.sub(gap.get, PARKED.bytes)),
        scope.brIf(found, int.less(basicBlock, basicBlockIn(below.get))),
        scope.if(int.eq(basicBlockIn(below.get), basicBlock), () => [
          putLanes(below.get, op('i64.or', lanesIn(below.get), lanes)),
          scope.br(done),
        ]),
        gap.set(below.get),
        scope.br(again),
      ]),
    ),
    scope.loop((again) =>
      scope.if(int.below(gap.get, end.get), () => [
        below.set(int.sub(end.get, PARKED.bytes)),
        putLanes(end.get, lanesIn(below.get)),
        int.store(CONTROL.parked + PARKED.basicBlock, end.get, basicBlockIn(below.get)),
        end.set(below.get),
        scope.br(again),
      ]),
    ),
    putLanes(gap.get, lanes),
    int.store(CONTROL.parked + PARKED.basicBlock, gap.get, basicBlock),
    writeControl(CONTROL.parkedCount, int.add(COUNT, 1)),
  ]);
}

/** (basic block, lanes): sets lanes aside until the running ones get there. */
export const PARK: Helper = {
  name: 'park',
  type: { parameters: ['i32', 'i64'] },
  emit(scope) {
    const [basicBlock, lanes] = scope.parameters.map(({ get }) => get);
    return [
      writeControl(CONTROL.limit, int.min(basicBlock, readControl(CONTROL.limit))),
      scope.if(readControl(CONTROL.stopsAtDivergence), () => [
        writeControl(CONTROL.limit, i32(0)),
        writeControl(CONTROL.outerLimit, i32(0)),
      ]),
      insert(scope, basicBlock, lanes),
    ];
  },
};

/** (basic block): parks the running lanes there, takes up the earliest parked ones and returns their basic block. */
export const MEET: Helper = {
  name: 'meet',
  type: { parameters: ['i32'], result: 'i32' },
  emit(scope) {
    const count = scope.local('i32');
    const top = entryAt(count.get);
    const outerLimit = readControl(CONTROL.outerLimit);
    return [
      insert(scope, scope.parameters[0].get, RUNNING),
      count.set(int.sub(COUNT, 1)),
      writeControl(CONTROL.parkedCount, count.get),
      writeControl(CONTROL.mask, lanesIn(top), 'i64'),
      scope.if(
        int.eq(count.get, BASE),
        () => writeControl(CONTROL.limit, outerLimit),
        () => writeControl(CONTROL.limit, int.min(basicBlockIn(int.sub(top, PARKED.bytes)), outerLimit)),
      ),
      basicBlockIn(top),
    ];
  },
};
