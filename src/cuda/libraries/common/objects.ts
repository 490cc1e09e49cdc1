// Handles and descriptors: records that a program makes, fills in and asks about, and passes to routines.

import type { ApiCall } from '../../api/call.ts';
import { stringFor } from '../../api/errors.ts';
import { Handles } from '../../api/handles.ts';
import { ADDRESS, CONST_ADDRESS, type CType, type Fields, INT, Pointer, pointerTo, SIZE } from '../../table/c-types.ts';
import { call, type Entry, returning } from '../../table/entry.ts';
import { STREAM, STRING } from '../../types/common.ts';
import { type Failure, reject } from './failures.ts';
import { type Choice, type Glossary, type Site, type Term, termNamed } from './terms.ts';

interface Table<Value> {
  readonly handles: Handles<Value>;
  /** Those in memory that the program provides, by address. */
  readonly placed: Map<bigint, Value>;
}

class Tables {
  readonly byKind = new Map<object, Table<unknown>>();
}

/** The objects of one kind, whichever vendor's call made them. */
export class Kind<Value extends object> {
  /** @param noun is "a sparse matrix" or the like. */
  constructor(
    readonly noun: string,
    readonly defaults: Partial<Value> = {},
    private readonly ifNull: Failure = 'value',
  ) {}

  in({ process }: ApiCall): Table<Value> {
    const { byKind } = process.stateOf(Tables);
    if (!byKind.has(this)) byKind.set(this, { handles: new Handles(this.noun), placed: new Map() });
    return byKind.get(this) as Table<Value>;
  }

  add(api: ApiCall, value: Value): bigint {
    return this.in(api).handles.add(api, value);
  }

  get(api: ApiCall, handle: bigint): Value {
    const { handles, placed } = this.in(api);
    return handle === 0n ? reject(this.ifNull) : (placed.get(handle) ?? handles.get(api, handle));
  }
}

/** What a library's handle holds. */
export interface Context {
  stream: bigint;
  pointerMode: 'host' | 'device';
}

export const contexts = (noun: string): Kind<Context> =>
  new Kind<Context>(noun, { stream: 0n, pointerMode: 'host' }, 'handle');

/** The field of a handle that says where its work goes. */
export const STREAM_FIELD: Term<bigint> = {
  declare: () => STREAM,
  decode: (stream, { api }) => (api.dialect.hasPerThreadDefault ? api.explicit(stream as bigint) : (stream as bigint)),
};

/** A kind of object under one vendor's C type. It is the term for such a parameter, and makes the calls that manage them. */
export class ObjectType<Value extends object> implements Term<Value> {
  /**
   * @param fields has the terms that the calls below name, in lists with spaces between.
   * @param constType is the type of an object that a routine only reads, if it has another.
   */
  constructor(
    readonly kind: Kind<Value>,
    readonly type: CType<bigint>,
    private readonly fields: Glossary = {},
    readonly constType = type,
  ) {}

  declare(): CType {
    return this.constType;
  }

  decode(handle: unknown, { api }: Pick<Site, 'api'>): Value {
    return this.kind.get(api, handle as bigint);
  }

  /** @param given has the fields that follow from which call it is. */
  creator(names = '', given: Partial<Value> = {}, type = this.type): Entry {
    return call<Fields>({ object: pointerTo(type), ...this.parameters(names) }, (api, { object, ...args }) => {
      const value = { ...this.kind.defaults, ...given, ...this.decodeFields(api, args) } as Value;
      api.store(object as Pointer<bigint>, this.kind.add(api, value));
    });
  }

  initializer(names = ''): Entry {
    return call<Fields>({ object: this.type, ...this.parameters(names) }, (api, { object, ...args }) => {
      api.require(object);
      this.kind
        .in(api)
        .placed.set(object as bigint, { ...this.kind.defaults, ...this.decodeFields(api, args) } as Value);
    });
  }

  destroyer(): Entry {
    return call({ object: this.constType }, (api, { object }) => this.destroy(api, object));
  }

  destroy(api: ApiCall, handle: bigint): void {
    this.kind.get(api, handle);
    this.kind.in(api).handles.delete(api, handle);
  }

  setter(names: string): Entry {
    return call<Fields>({ object: this.type, ...this.parameters(names) }, (api, { object, ...args }) => {
      Object.assign(this.decode(object, { api }), this.decodeFields(api, args));
    });
  }

  /** @param addressType is how it gives the fields that are addresses. */
  getter(names: string, addressType = ADDRESS): Entry {
    const pointers = Object.entries(this.parameters(names)).map(([name, type]) => [
      name,
      pointerTo(type.spelling.endsWith('void *') ? addressType : type),
    ]);
    return call<Fields>({ object: this.constType, ...Object.fromEntries(pointers) }, (api, { object, ...args }) => {
      for (const [name, pointer] of Object.entries(args))
        api.storeIfWanted(pointer as Pointer<bigint>, this.field(api, object, name) as bigint);
    });
  }

  /** A getter that returns its field. */
  reader(name: string): Entry {
    const type = this.parameters(name)[name] as CType<bigint>;
    return returning(type, { object: this.constType }, (api, { object }) => this.field(api, object, name) as bigint);
  }

  /** In these two, an attribute's meaning is the name of a field. */
  attributeSetter(attribute: Choice<string>): Entry {
    return call({ object: this.type, attribute: attribute.type, data: CONST_ADDRESS, size: SIZE }, (api, args) => {
      const [name, pointer] = this.attributeAt(api, attribute, args);
      Object.assign(this.kind.get(api, args.object), this.decodeFields(api, { [name]: api.load(pointer) }));
    });
  }

  attributeGetter(attribute: Choice<string>): Entry {
    return call({ object: this.constType, attribute: attribute.type, data: ADDRESS, size: SIZE }, (api, args) => {
      const [name, pointer] = this.attributeAt(api, attribute, args);
      api.store(pointer, this.field(api, args.object, name) as bigint);
    });
  }

  copier(): Entry {
    return call({ target: this.type, source: this.constType }, (api, { target, source }) => {
      Object.assign(this.kind.get(api, target), this.kind.get(api, source));
    });
  }

  private parameters(names: string): Fields {
    const list = names.split(' ').filter(Boolean);
    return Object.fromEntries(list.map((name) => [name, termNamed(this.fields, name).declare({ name })]));
  }

  private attributeAt(
    api: ApiCall,
    attribute: Choice<string>,
    args: { attribute: unknown; data: bigint; size: number },
  ): [string, Pointer<bigint>] {
    const name = attribute.meaningOf(api, args.attribute);
    const type = this.parameters(name)[name] as CType<bigint>;
    api.require(args.size === type.size);
    return [name, new Pointer(type, args.data)];
  }

  private decodeFields(api: ApiCall, args: Record<string, unknown>): object {
    const site: Site = { api, argument: () => undefined, wait() {} };
    const decode = (name: string): unknown => termNamed(this.fields, name).decode(args[name], site, { name });
    return Object.fromEntries(Object.keys(args).map((name) => [name, decode(name)]));
  }

  private field(api: ApiCall, handle: unknown, name: string): unknown {
    const value = (this.decode(handle, { api }) as Record<string, unknown>)[name];
    return termNamed(this.fields, name).encode?.(value) ?? value;
  }
}

export const statusName = (status: CType<string | undefined>): Entry =>
  returning(STRING, { status }, (api, args) => stringFor(api, args.status ?? 'an unknown status'));

export const versionGetter = (handle: CType<bigint>, number: number): Entry =>
  call({ handle, version: pointerTo(INT) }, (api, { version }) => api.store(version, number));
