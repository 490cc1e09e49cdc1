/*
 * The functions that carry out loads and stores, one for each form of access that a routine has. Each checks the
 * access against its pattern, tells observers if any listen, and moves the bytes. Faults, and lanes that are in
 * different regions, go to the simulator.
 */
import type { AccessSize } from '../../../isa/instructions.ts';
import {
  CACHED_SITES,
  CONTROL,
  KIND,
  LINEAR,
  NO_STRIDE,
  RECORD,
  RECORD_BYTES,
  REPORT,
  readControl,
  writeControl,
} from '../control.ts';
import {
  access,
  type Code,
  FENCE,
  type FunctionScope,
  i32,
  type Label,
  type WasmLocal,
  type WasmType,
} from '../wasm.ts';
import { callBack } from './callbacks.ts';
import type { Helper, Target } from './helpers.ts';
import { int } from './integers.ts';
import { RUNNING } from './lane-loop.ts';
import { changedLanes, loadListed, loadPattern, type Source, storeListed, storePattern } from './moves.ts';
import { type AccessForm, Translation } from './translation.ts';
import { ifWatched } from './watchpoints.ts';

export interface TransferForm extends AccessForm {
  /** An atomic is only checked and reported here, and leaves its addresses listed. */
  readonly kind: 'load' | 'store' | 'atomic';
  readonly size: AccessSize;
  /** For each element, whether it is given as a row's address or as a value. */
  readonly elements: readonly ('row' | 'value')[];
  readonly hasRoot: boolean;
  /** Whether real threads must see it in order. */
  readonly isFenced: boolean;
}

/** (pattern, offset, pc, site, the root if it has one, then the elements). */
export function transfer(form: TransferForm): Helper {
  const valueType = form.size === 8 ? 'i64' : 'i32';
  const elements = form.elements.map((element): WasmType => (element === 'row' ? 'i32' : valueType));
  return {
    name: Object.values(form).join(' '),
    type: { parameters: ['i32', 'i32', 'i32', 'i32', ...(form.hasRoot ? ['i64' as const] : []), ...elements] },
    emit: (scope, target) => new Transfer(scope, target, form).emit(),
  };
}

/** Ends a record that is `bytes` long, and has the batch delivered if it is full. */
export function closeRecord(scope: FunctionScope, record: WasmLocal, bytes: Code): Code {
  return [
    record.set(int.add(record.get, bytes)),
    writeControl(CONTROL.batchEnd, record.get),
    scope.rarely(int.atLeast(record.get, CONTROL.batchFull), () => callBack('flush')),
  ];
}

class Transfer {
  private readonly translation: Translation;
  private readonly offset: Code;
  private readonly pc: Code;
  private readonly site: Code;
  private readonly root?: Code;
  private readonly elements: readonly Code[];
  /** Whether the bytes move through CONTROL.addresses, which is then filled. */
  private readonly isListed: WasmLocal;

  constructor(
    private readonly scope: FunctionScope,
    private readonly target: Target,
    private readonly form: TransferForm,
  ) {
    const [pattern, offset, pc, site, ...rest] = scope.parameters.map(({ get }) => get);
    [this.offset, this.pc, this.site] = [offset, pc, site];
    this.root = form.hasRoot ? rest.shift() : undefined;
    this.elements = rest;
    this.translation = new Translation(scope, target.lanes, form, pattern);
    this.isListed = scope.local('i32');
  }

  emit(): Code {
    const { scope, form, translation, isListed } = this;
    const fence = form.isFenced ? FENCE : [];
    return [
      translation.mask.set(RUNNING),
      form.space === 'generic'
        ? writeControl(CONTROL.genericAccesses, int.add(readControl(CONTROL.genericAccesses), 1))
        : [],
      scope.block((translated) => [
        scope.block((unusual) => [
          translation.translate(this.offset, this.root, unusual),
          isListed.set(this.movesVectors ? int.not(this.fitsVectors) : i32(1)),
          scope.if(isListed.get, () => translation.listAddresses()),
          this.report(translated),
        ]),
        callBack('resolve', this.pc),
        isListed.set(i32(1)),
      ]),
      fence,
      form.kind === 'atomic' ? [] : this.move(),
      fence,
    ];
  }

  /** Writing back the bytes of lanes that are off could undo a real thread's store. */
  private get movesVectors(): boolean {
    const { kind, elements } = this.form;
    return (kind === 'load' || elements.length === 1) && !this.target.sharedMemory;
  }

  private get fitsVectors(): Code {
    const { hasPattern, shape } = this.translation;
    const areNeighbours = this.elements.length === 1 ? int.eq(shape.stride.get, this.form.size) : i32(0);
    return int.and(hasPattern, this.form.writes ? areNeighbours : int.or(areNeighbours, int.not(shape.stride.get)));
  }

  private get sources(): Source[] {
    return this.elements.map((element, i) => (this.form.elements[i] === 'row' ? { row: element } : { value: element }));
  }

  private move(): Code {
    const { translation, elements, sources } = this;
    const { size, writes } = this.form;
    const listed = (): Code =>
      writes ? storeListed(translation, size, sources) : loadListed(translation, size, elements);
    if (!this.movesVectors) return listed();
    return this.scope.if(this.isListed.get, listed, () =>
      writes ? storePattern(translation, size, sources[0]) : loadPattern(translation, size, elements),
    );
  }

  /** It always ends by going to `done`. */
  private report(done: Label): Code {
    const { scope, translation, isListed } = this;
    const { stride, rowLanes } = translation.shape;
    const report = scope.local('i32');
    return [
      report.set(
        int.or(readControl(CONTROL.reportAccesses), int.mul(int.eq(readControl(CONTROL.traced), 1), REPORT.live)),
      ),
      scope.brIf(done, int.eq(report.get, REPORT.never)),
      scope.block((watched) => [
        ifWatched(translation, watched, () => this.ensureListed()),
        translation.flags.set(int.or(translation.flags.get, KIND.unwatched)),
      ]),
      this.form.kind === 'atomic'
        ? scope.brIf(done, this.isUnwanted(report.get))
        : scope.block((live) => [
            scope.brIfRarely(live, int.ne(int.and(report.get, REPORT.inBatches | REPORT.live), REPORT.inBatches)),
            scope.brIfRarely(
              live,
              int.ne(int.load(CONTROL.sites, int.shl(int.and(this.site, CACHED_SITES - 1), 2)), this.site),
            ),
            this.screen(report.get, live, done),
            this.record(),
            scope.br(done),
          ]),
      this.ensureListed(),
      writeControl(CONTROL.accessFlags, translation.flags.get),
      writeControl(CONTROL.accessedSpace, translation.space),
      writeControl(CONTROL.accessStride, int.choose(int.eq(rowLanes.get, LINEAR), stride.get, NO_STRIDE)),
      // The memory model may change the list.
      isListed.set(int.or(isListed.get, callBack('reportAccess', this.pc))),
      scope.br(done),
    ];
  }

  /** Sends on the accesses that cannot wait for a batch, and those that nobody wants. */
  private screen(report: Code, live: Label, done: Label): Code {
    const { scope, translation, form } = this;
    return [
      scope.brIf(done, this.isUnwanted(report)),
      scope.brIfRarely(live, int.not(form.writes ? translation.isDisjoint : this.has(KIND.unwatched))),
    ];
  }

  private isUnwanted(report: Code): Code {
    const cannotRace = int.or(this.has(KIND.readOnly), this.translation.isPrivate);
    return int.and(cannotRace, this.has(KIND.unwatched), int.eq(report, REPORT.ifContended));
  }

  private has(flag: KIND): Code {
    return int.ne(int.and(this.translation.flags.get, flag), 0);
  }

  private ensureListed(): Code {
    return this.movesVectors ? this.scope.if(int.not(this.isListed.get), () => this.translation.listAddresses()) : [];
  }

  private record(): Code {
    const { scope, translation, form } = this;
    const { shape, base, mask, listLength } = translation;
    const record = scope.local('i32');
    const at = record.get;
    const copyList = (): Code =>
      Array.from({ length: listLength / 4 }, (_, i) =>
        access('v128.store', RECORD_BYTES.access + 16 * i, at, readControl(CONTROL.addresses + 16 * i, 'v128')),
      );
    const flags = int.or(translation.flags.get, form.writes ? KIND.writes : 0);
    const changed = (): Code => changedLanes(translation, form.size, this.sources, this.isListed.get);
    return [
      record.set(readControl(CONTROL.batchEnd)),
      int.store(RECORD.pc, at, this.pc),
      int.store(RECORD.kind, at, int.or(translation.space, flags, form.bytes * KIND.byte)),
      access('i64.store', RECORD.mask, at, mask.get),
      int.store(RECORD.base, at, base.get),
      int.store(RECORD.stride, at, shape.stride.get),
      int.store(RECORD.pitch, at, int.choose(translation.hasPattern, shape.pitch.get, listLength)),
      int.store(RECORD.rowLanes, at, shape.rowLanes.get),
      form.writes
        ? scope.if(int.not(readControl(CONTROL.isScreening)), () => access('i64.store', RECORD.changed, at, changed()))
        : [],
      scope.if(int.not(translation.hasPattern), copyList),
      closeRecord(
        scope,
        record,
        int.choose(translation.hasPattern, RECORD_BYTES.access, RECORD_BYTES.access + 4 * listLength),
      ),
    ];
  }
}

/** (pc): tells observers that the running lanes begin the basic block there. */
export const REPORT_BASIC_BLOCK: Helper = {
  name: 'report basic block',
  type: { parameters: ['i32'] },
  emit(scope) {
    const pc = scope.parameters[0].get;
    const record = scope.local('i32');
    return scope.if(
      int.eq(readControl(CONTROL.reportBasicBlocks), REPORT.live),
      () => callBack('reportBasicBlock', pc),
      () => [
        record.set(readControl(CONTROL.batchEnd)),
        int.store(RECORD.pc, record.get, pc),
        int.store(RECORD.kind, record.get, 0),
        access('i64.store', RECORD.mask, record.get, RUNNING),
        closeRecord(scope, record, RECORD_BYTES.basicBlock),
      ],
    );
  },
};
