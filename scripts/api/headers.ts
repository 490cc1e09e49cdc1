// Writes the headers under include/lanewise/api from the table in src/cuda/api/index.ts.

import { readFileSync } from 'node:fs';
import { RUNTIME } from '../../src/cuda/api/index.ts';
import { DRIVER } from '../../src/cuda/api/tensor-maps.ts';
import { DESCRIPTOR } from '../../src/cuda/api/textures.ts';
import { LIBRARIES } from '../../src/cuda/libraries/index.ts';
import { type CType, declaration } from '../../src/cuda/table/c-types.ts';
import type { Entry, Library } from '../../src/cuda/table/entry.ts';
import { dependsOnDefaultStream, PER_THREAD_SUFFIX, toHip } from '../../src/cuda/table/names.ts';

export const FOLDER = new URL('../../include/lanewise/api/', import.meta.url);

const NOTICE = '// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.';

/** Those whose names start with two underscores are for clang and runtime/cuda alone. */
function publicEntries({ entries }: Library): [string, Entry][] {
  return Object.entries(entries)
    .filter(([name]) => !name.startsWith('__'))
    .flatMap(([name, entry]) => [name, ...(entry.aliases ?? [])].map((symbol): [string, Entry] => [symbol, entry]));
}

/** A program may be built with -DA=…, so no parameter is a single capital. */
const parametersOf = ({ parameters }: Entry): [string, CType][] =>
  Object.entries(parameters).map(([name, type]) => [name.length === 1 ? name.toLowerCase() : name, type]);

/** Each after those that it needs. */
function definitionsOf(library: Library): string[] {
  const definitions = new Set<string>();
  const visit = ({ parts = [], definition }: CType): void => {
    parts.forEach(visit);
    if (definition) definitions.add(definition);
  };
  const used = publicEntries(library).flatMap(([, { result, parameters }]) =>
    [result ?? [], Object.values(parameters)].flat(),
  );
  [library.status, ...used, ...(library.types ?? [])].forEach(visit);
  return [...definitions];
}

function prototype({ status }: Library, name: string, entry: Entry): string {
  const { result = status } = entry;
  const list = parametersOf(entry).map(([parameter, type]) => {
    return declaration(type, parameter) + (type.defaultValue ? ` LANEWISE_DEFAULT(${type.defaultValue})` : '');
  });
  return `${declaration(result, name)}(${list.join(', ') || 'void'});`;
}

/** A C++ function that passes its arguments on to an entry. It is a template if that spares its callers a cast. */
function overload({ status }: Library, name: string, target: string, entry: Entry): string {
  const { result = status } = entry;
  const list = parametersOf(entry).map(([parameter, type]) => {
    return declaration(type.generic ?? type, parameter) + (type.defaultValue ? ` = ${type.defaultValue}` : '');
  });
  const args = parametersOf(entry).map(([parameter, { generic }]) => (generic?.cast ?? '') + parameter);
  const prefix = isGeneric(entry) ? 'template <class Value> ' : '';
  return `${prefix}static inline ${declaration(result, name)}(${list.join(', ')}) {\n  return ${target}(${args.join(', ')});\n}`;
}

const isGeneric = ({ parameters }: Entry): boolean => Object.values(parameters).some(({ generic }) => generic);

function header(library: Library, alreadyDefined: readonly string[] = []): string {
  const entries = publicEntries(library);
  const constants = Object.entries(library.constants ?? {}).map(([name, value]) => {
    return `#define ${name} ${Number(value) < 0 ? `(${value})` : value}`;
  });
  const renamings = entries
    .filter(([, entry]) => dependsOnDefaultStream(entry))
    .map(([name]) => `#pragma redefine_extname ${name} ${name}${PER_THREAD_SUFFIX}`);
  const overloads = entries.flatMap(([name, entry]) => [
    ...(isGeneric(entry) ? [overload(library, name, name, entry)] : []),
    ...(entry.overloads ? [overload(library, entry.overloads, name, entry)] : []),
  ]);
  const sections = [
    `${NOTICE}\n#pragma once`,
    constants.join('\n'),
    ...definitionsOf(library).filter((definition) => !alreadyDefined.includes(definition)),
    ['#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM', ...renamings, '#endif'].join('\n'),
    '#ifdef __cplusplus\nextern "C" {\n#endif',
    entries.map(([name, entry]) => prototype(library, name, entry)).join('\n'),
    ['#ifdef __cplusplus\n}', ...overloads, '#endif'].join('\n\n'),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

/** One for each prefix of each numerical library. Those that are not NVIDIA's take HIP's names. */
function libraryHeaders(runtimeTypes: readonly string[]): Record<string, string> {
  const tables = new Map(LIBRARIES.map(({ prefixes, build }) => [prefixes[0], build()]));
  const tableOf = (prefix: string): Library => tables.get(prefix) as Library;
  const files = LIBRARIES.flatMap(({ prefixes, needs = [] }) => {
    const text = header(tableOf(prefixes[0]), [...runtimeTypes, ...needs.map(tableOf).flatMap(definitionsOf)]);
    return prefixes.map((prefix) => [`${prefix}.h`, prefix.startsWith('cu') ? text : toHip(text)]);
  });
  return Object.fromEntries(files);
}

/** CUB returns CUDA's status where hipCUB returns HIP's. So in a HIP file with NVIDIA's libraries they are one type. */
function withStatusOfHip(cudaRuntime: string): string {
  const own = RUNTIME.status.definition as string;
  const codes = own.match(/cuda\w+(?= =)/g)?.map((name) => `constexpr hipError_t ${name} = ${toHip(name)};`) ?? [];
  const borrowed = ['#include "hip-runtime.h"', 'typedef hipError_t cudaError, cudaError_t;', ...codes];
  const condition = '#if defined(__LANEWISE_HIP__) && defined(__LANEWISE_TOOLKIT__)';
  return cudaRuntime.replace(own, [condition, ...borrowed, '#else', own, '#endif'].join('\n'));
}

/** By file name, before clang-format has laid them out. */
export function generatedHeaders(): Record<string, string> {
  const runtimeTypes = definitionsOf(RUNTIME);
  const runtime = header(RUNTIME);
  const shared = Object.entries(RUNTIME.entries).filter(([name]) => !name.startsWith('hip'));
  const twinOf = (file: string): string => `${NOTICE}\n${toHip(readFileSync(new URL(file, FOLDER), 'utf8'))}`;
  return {
    'cuda-runtime.h': withStatusOfHip(header({ ...RUNTIME, entries: Object.fromEntries(shared) })),
    'cuda-driver.h': header(DRIVER, runtimeTypes),
    'hip-runtime.h': toHip(runtime),
    ...libraryHeaders(runtimeTypes),
    'hip-inline.h': twinOf('cuda-inline.h'),
    'hip-texture-references.h': twinOf('cuda-texture-references.h'),
    'texture-descriptor.h': `${NOTICE}\n#pragma once\n\n${DESCRIPTOR.definition}\n`,
  };
}
