import {
  type Assembled,
  assemble,
  type Code,
  call,
  type FunctionScope,
  type ModuleBuilder,
  type WasmFunctionType,
} from '../wasm.ts';

/** What code is generated for. */
export interface Target {
  readonly lanes: number;
  /** Whether real threads share the memory. */
  readonly sharedMemory: boolean;
}

/** A function that many places in generated code call. It may call back to the simulator, but calls no other helper. */
export interface Helper {
  /** Helpers of one name are the same. */
  readonly name: string;
  readonly type: WasmFunctionType;
  emit(scope: FunctionScope, target: Target): Code;
}

const bodies = new Map<string, Assembled>();

/** Gives a module its own copy of each helper that it uses, since calls within a module are the cheapest. */
export class Helpers {
  private readonly indices = new Map<string, number>();

  constructor(
    private readonly module: ModuleBuilder,
    readonly target: Target,
  ) {}

  call(helper: Helper, ...args: Code[]): Code {
    const index = this.indices.get(helper.name) ?? this.module.add(helper.type, this.bodyOf(helper));
    this.indices.set(helper.name, index);
    return call(index, ...args);
  }

  private bodyOf({ name, type, emit }: Helper): Assembled {
    const { target } = this;
    const key = `${name} ${target.lanes} ${target.sharedMemory}`;
    const body = bodies.get(key) ?? assemble(type, (scope) => emit(scope, target));
    bodies.set(key, body);
    return body;
  }
}
