// Reads the local variables of the user's source from debug metadata: their names, types and scopes.
import type { SourceType, SourceVariable } from '../../isa/bindings.ts';
import type { DebugInfo } from './debug-info.ts';
import { nameOf } from './syntax/tokens.ts';
import type { FunctionDefinition, MetadataNode, Module } from './syntax/tree.ts';

/** A larger array or struct is not shown member by member. */
const MOST_MEMBERS = 16;
const MAX_DEPTH = 64;

export interface DescribedVariable {
  readonly whole: SourceVariable;
  /** Its scalars, with their offsets in bits. A scalar has just itself. */
  readonly members: readonly { readonly variable: SourceVariable; readonly offset: number }[];
}

interface Member {
  readonly path: string;
  readonly offset: number;
  readonly type: SourceType;
}

/** Those of one function, and of the functions that were inlined into it. */
export class SourceVariables {
  private readonly described = new Map<string, DescribedVariable | undefined>();
  private lastLines?: Map<string, number>;

  constructor(
    private readonly module: Module,
    private readonly debug: DebugInfo,
    private readonly fn: FunctionDefinition,
  ) {}

  /** Nothing for a library's variable, or for one that the compiler made up. */
  get(id: string | undefined): DescribedVariable | undefined {
    if (id === undefined) return undefined;
    if (!this.described.has(id)) this.described.set(id, this.describe(this.module.metadata(id)));
    return this.described.get(id);
  }

  /** The function's own, with those of which the optimiser has left no trace. */
  declared(): DescribedVariable[] {
    const subprogram = this.module.metadata(this.fn.attachments.get('!dbg'));
    return this.debug.tuple(subprogram?.fields.get('retainedNodes')).flatMap((id) => this.get(id) ?? []);
  }

  private describe(node: MetadataNode | undefined): DescribedVariable | undefined {
    const [place, token] = [this.debug.place(node, node), node?.fields.get('name')];
    if (node?.kind !== '!DILocalVariable' || !place || place.library || !token) return undefined;
    const [name, type] = [nameOf(token), this.child(node, 'type')];
    const { file, line } = place;
    this.lastLines ??= this.measureScopes();
    const scope = { file, line, lastLine: Math.max(line, this.lastLines.get(node.fields.get('scope') ?? '') ?? 0) };
    const members = (this.membersOf(type, '', 0, 0) ?? []).map(({ path, offset, type }) => ({
      variable: { ...scope, name: name + path, type },
      offset,
    }));
    if (members[0]?.variable.name === name) return { whole: members[0].variable, members };
    const opaque: SourceType = { name: this.debug.typeName(type, 0), notation: 'unsigned', bits: 0 };
    return { whole: { ...scope, name, type: opaque }, members };
  }

  /** Metadata does not say where a block ends, so its last instruction stands for that. */
  private measureScopes(): Map<string, number> {
    const lastLines = new Map<string, number>();
    const locations = new Set(this.fn.blocks.flatMap(({ instructions }) => instructions.map(({ debug }) => debug)));
    for (const id of locations) {
      const fields = this.module.metadata(id)?.fields;
      locations.add(fields?.get('inlinedAt'));
      const line = Number(fields?.get('line'));
      let scope = fields?.get('scope');
      while (scope && line > (lastLines.get(scope) ?? 0)) {
        lastLines.set(scope, line);
        scope = this.module.metadata(scope)?.fields.get('scope');
      }
    }
    return lastLines;
  }

  private membersOf(
    written: MetadataNode | undefined,
    path: string,
    offset: number,
    depth: number,
  ): Member[] | undefined {
    const node = this.debug.unaliased(written);
    if (!node || depth > MAX_DEPTH) return undefined;
    const notation = notationOf(this.debug.unaliased(isEnumeration(node) ? this.child(node, 'baseType') : node));
    if (notation) {
      const bits = Number(node.fields.get('size') ?? 64);
      const name = this.debug.typeName(written, 0);
      const isReference = /reference/.test(written?.fields.get('tag') ?? '');
      return [{ path, offset, type: { name: isReference ? name.replace(/\*$/, '&') : name, notation, bits } }];
    }
    const elements = this.debug.tuple(node.fields.get('elements')).flatMap((id) => this.module.metadata(id) ?? []);
    const parts =
      node.fields.get('tag') === 'DW_TAG_array_type' ? this.elementsOf(node, elements) : this.fieldsOf(elements);
    const members = parts?.map((part) => this.membersOf(part.type, path + part.path, offset + part.offset, depth + 1));
    if (!members?.every((found) => found !== undefined)) return undefined;
    return members.flat().length <= MOST_MEMBERS ? members.flat() : undefined;
  }

  private elementsOf(array: MetadataNode, ranges: readonly MetadataNode[]): Part[] | undefined {
    const length = Number(ranges[0]?.fields.get('count'));
    if (ranges.length !== 1 || !(length <= MOST_MEMBERS)) return undefined;
    const type = this.child(array, 'baseType');
    const stride = Number(this.debug.unaliased(type)?.fields.get('size'));
    return Array.from({ length }, (_, index) => ({ type, path: `[${index}]`, offset: index * stride }));
  }

  private fieldsOf(elements: readonly MetadataNode[]): Part[] | undefined {
    const stored = elements.filter(({ fields }) => fields.get('tag') === 'DW_TAG_member' && fields.has('size'));
    // Only a bit field has extra data.
    if (stored.some(({ fields }) => fields.has('extraData'))) return undefined;
    return stored.map((member) => ({
      type: this.child(member, 'baseType'),
      path: member.fields.has('name') ? `.${nameOf(member.fields.get('name') as string)}` : '',
      offset: Number(member.fields.get('offset') ?? 0),
    }));
  }

  private child(node: MetadataNode, field: string): MetadataNode | undefined {
    return this.module.metadata(node.fields.get(field));
  }
}

interface Part {
  readonly type: MetadataNode | undefined;
  readonly path: string;
  readonly offset: number;
}

const isEnumeration = ({ fields }: MetadataNode): boolean => fields.get('tag') === 'DW_TAG_enumeration_type';

function notationOf(type: MetadataNode | undefined): SourceType['notation'] | undefined {
  if (/_(pointer|reference)_type$/.test(type?.fields.get('tag') ?? '')) return 'pointer';
  // A float of 16 bits may be a half or a bfloat, and only its name tells.
  if (type?.fields.get('name') === '"__bf16"') return undefined;
  return /^DW_ATE_(signed|unsigned|float|boolean)/.exec(
    type?.fields.get('encoding') ?? '',
  )?.[1] as SourceType['notation'];
}
