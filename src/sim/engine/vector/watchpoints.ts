// Tests an access against the arena's watchpoints: by whole ranges where those are short, and otherwise lane by lane.

import { WATCHED_LINE_BITS } from '../../memory/arena.ts';
import { CONTROL, LINEAR, readControl } from '../control.ts';
import { type Code, i32, i64, type Label, loadBytes, op } from '../wasm.ts';
import { int } from './integers.ts';
import { forEachLane } from './lane-loop.ts';
import type { Translation } from './translation.ts';

const LINE_BYTES = 2 ** WATCHED_LINE_BITS;
/** One load of 64 bits reads the watchpoints of this many lines. */
const LINES_AT_ONCE = 8;
/** A range of up to this many bytes is quicker to scan than the lanes are. */
const SCANNED_BYTES = 64 * LINE_BYTES;

const lineOf = (address: Code): Code => int.shr(address, WATCHED_LINE_BITS);
const watchpointsAt = (size: 1 | 8, line: Code): Code =>
  loadBytes(size, 0, int.add(readControl(CONTROL.watchpoints), line));

/**
 * Goes to `watched` if a lane touches a watched word.
 * @param list fills CONTROL.addresses.
 */
export function ifWatched(translation: Translation, watched: Label, list: () => Code): Code {
  const { scope, form, lowest, span, base, mask, lanes } = translation;
  const { stride, pitch, rowLanes } = translation.shape;
  const [start, rowsLeft, rowSpan] = [scope.local('i32'), scope.local('i32'), scope.local('i32')];
  const isShort = (bytes: Code): Code => int.below(bytes, SCANNED_BYTES);
  return scope.block((clear) => [
    scope.block((doubtful) => [
      start.set(lowest.get),
      rowSpan.set(span.get),
      rowsLeft.set(i32(1)),
      scope.if(int.not(isShort(span.get)), () => [
        // Only a whole warp has rows. Their number of lanes is neither LINEAR nor SCATTERED.
        scope.brIf(doubtful, int.not(int.and(rowLanes.get, LINEAR - 1))),
        rowSpan.set(int.mul(stride.get, int.sub(rowLanes.get, 1))),
        scope.brIf(doubtful, int.not(isShort(rowSpan.get))),
        start.set(base.get),
        rowsLeft.set(int.div(lanes, rowLanes.get)),
      ]),
      scope.loop((nextRow) => [
        ifAnyLine(translation, start.get, int.add(start.get, rowSpan.get, form.bytes - 1), doubtful),
        start.set(int.add(start.get, pitch.get)),
        rowsLeft.set(int.sub(rowsLeft.get, 1)),
        scope.brIf(nextRow, rowsLeft.get),
      ]),
      scope.br(clear),
    ]),
    list(),
    forEachLane(scope, mask.get, (lane) => ifLaneIsWatched(translation, lane, watched)),
  ]);
}

/** Goes to `found` if any line from the byte `first` to the byte `last` has a watchpoint. */
function ifAnyLine({ scope }: Translation, first: Code, last: Code, found: Label): Code {
  const [line, extraLines] = [scope.local('i32'), scope.local('i32')];
  const unwantedBits = op('i64.extend_i32_u', int.shl(int.sub(LINES_AT_ONCE - 1, extraLines.get), 3));
  return [
    line.set(lineOf(first)),
    extraLines.set(int.sub(lineOf(last), line.get)),
    scope.loop((again) =>
      scope.if(int.atLeast(extraLines.get, LINES_AT_ONCE), () => [
        scope.brIf(found, op('i64.ne', watchpointsAt(8, line.get), i64(0n))),
        line.set(int.add(line.get, LINES_AT_ONCE)),
        extraLines.set(int.sub(extraLines.get, LINES_AT_ONCE)),
        scope.br(again),
      ]),
    ),
    scope.brIf(found, op('i64.ne', op('i64.shl', watchpointsAt(8, line.get), unwantedBits), i64(0n))),
  ];
}

function ifLaneIsWatched({ scope, form }: Translation, lane: Code, watched: Label): Code {
  const address = scope.local('i32');
  const isWatched = (offset: number): Code => watchpointsAt(1, lineOf(int.add(address.get, offset)));
  const exemptions = int.load(0, int.add(readControl(CONTROL.exemptions), int.shl(lineOf(address.get), 2)));
  const words = 2 ** Math.ceil(form.bytes / 4) - 1;
  const isExempt = int.eq(int.and(int.shr(exemptions, int.shr(address.get, 2)), words), words);
  return [
    address.set(int.load(CONTROL.addresses, int.shl(lane, 2))),
    form.bytes <= Math.min(form.align, LINE_BYTES)
      ? scope.if(isWatched(0), () => scope.brIf(watched, int.not(isExempt)))
      : scope.brIf(watched, int.or(...[0, form.bytes >> 1, form.bytes - 1].map(isWatched))),
  ];
}
