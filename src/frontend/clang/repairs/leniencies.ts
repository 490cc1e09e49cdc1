// What nvcc or hipcc lets pass with at most a warning. Each rule answers one of clang's diagnostics, at the token that it points to.
import type { Diagnostic } from '../../compile-error.ts';
import { before, closerOf, declarationAround, type Edit, replacing, type Token } from './tokens.ts';

/** @param tries counts the rounds in which this diagnostic has already been answered. */
type Rule = (tokens: readonly Token[], at: number, tries: number, message: string) => Edit[];

const BOTH_SIDES = '__attribute__((host, device)) ';
const IN_TYPEDEF: Readonly<Record<string, string>> = { __shared__: 'typedef', static: '', alignas: '__align__' };

/** The names that a declaration declares, unless it has an initialiser. Its last token is its semicolon. */
function declaredNames(declaration: readonly Token[]): Token[] {
  const names: Token[] = [];
  let [brackets, angles] = [0, 0];
  for (const [i, token] of declaration.entries()) {
    const { kind, text } = token;
    if (/^[[(]$/.test(text)) brackets++;
    else if (/^[\])]$/.test(text)) brackets--;
    else if (brackets > 0) continue;
    else if (/^[<>]+$/.test(text)) angles += text[0] === '<' ? text.length : -text.length;
    else if (angles > 0) continue;
    else if (text === '=' || text === '{') return [];
    else if (kind === 'raw_identifier' && /^[[,;]$/.test(declaration[i + 1].text)) names.push(token);
  }
  return names;
}

/** nvcc runs no constructor of a __shared__ variable. So each becomes a reference to bare storage of its name. */
const bareShared: Rule = (tokens, at) => {
  const declaration = declarationAround(tokens, at);
  const names = declaration.some(({ text }) => text === '__shared__') ? declaredNames(declaration) : [];
  if (names.length === 0) return [];
  const typeOf = (name: Token): string => `__type_of_${name.text}`;
  const references = names.map((name) => {
    const storage = `__shared__ __align__(__alignof__(${typeOf(name)})) char ${name.text}[sizeof(${typeOf(name)})]`;
    return ` auto &${name.text} = *({ ${storage}; (${typeOf(name)} *)&${name.text}; });`;
  });
  return declaration.flatMap((token) => {
    if (names.includes(token)) return replacing(token, typeOf(token));
    if (token.kind === 'semi') return replacing(token, `;${references.join('')}`);
    return Object.hasOwn(IN_TYPEDEF, token.text) ? replacing(token, IN_TYPEDEF[token.text]) : [];
  });
};

/** Only an array with no length is dynamic. */
const staticShared: Rule = (tokens, at) =>
  declarationAround(tokens, at).flatMap((token) => (token.text === 'extern' ? replacing(token, '') : []));

const idleUnroll: Rule = (tokens, at) => {
  const pragma = tokens.findLast(({ text }, i) => i < at && text === 'unroll' && tokens[i - 1].text === 'pragma');
  return pragma ? [replacing(pragma, 'lanewise_ignored')] : [];
};

const implicitInt: Rule = (tokens, at) => (tokens[at].text === 'main' ? [before(tokens[at], 'int ')] : []);

/** The index of the name before the bounds that end at `last`, and how many bounds there are. */
function arrayEndingAt(tokens: readonly Token[], last: number): [name: number, rank: number] {
  let [name, rank] = [last, 0];
  for (let depth = 0; name > 0 && (depth > 0 || tokens[name].text === ']'); name--) {
    depth += Number(tokens[name].text === ']') - Number(tokens[name].text === '[');
    if (depth === 0) rank++;
  }
  return [name, rank];
}

/** Each element of an array of variable length is given its default value, and then the first ones are given theirs. */
const filledArray: Rule = (tokens, at) => {
  const open = tokens.findIndex(({ text }, i) => i > at && (text === '{' || text === ';'));
  if (tokens[open]?.text !== '{') return [];
  const [first, last] = [tokens[open - 1].text === '=' ? open - 1 : open, closerOf(tokens, open)];
  const [nameAt, rank] = arrayEndingAt(tokens, first - 1);
  if (rank === 0 || nameAt > at || tokens[nameAt].kind !== 'raw_identifier' || tokens[last + 1]?.text !== ';')
    return [];
  const name = tokens[nameAt].text;
  const assign = (sized: string, value: string): string =>
    `for (__SIZE_TYPE__ __i = 0; __i < sizeof ${sized} / sizeof(__element); __i++) ((__element *)${name})[__i] = ${value};`;
  const clear = `; { typedef __typeof__(${name}${'[0]'.repeat(rank)}) __element; ${assign(name, '(__element){}')}`;
  const isZero = tokens.slice(open + 1, last).every(({ text }) => /^([{}]|0\.?0*f?|false)$/.test(text));
  // Neither an empty list nor one for rows of variable length can initialise `__first`.
  if (isZero && (rank > 1 || last === open + 1))
    return tokens.slice(first, last + 1).map((token, i) => replacing(token, i === 0 ? `${clear} }` : ''));
  return [
    before(tokens[first], `${clear} __typeof__(${name}[0]) __first[] `),
    replacing(tokens[last], `}; ${assign('__first', '((__element *)__first)[__i]')} }`),
  ];
};

/** Whether the declaration goes on to another name. A comma among template arguments may look the same. */
function declaresMore(tokens: readonly Token[], at: number): boolean {
  let depth = 0;
  for (let i = at; i < tokens.length && (depth > 0 || tokens[i].text !== ';'); i++) {
    const { text } = tokens[i];
    depth += Number(/^[[({]$/.test(text)) - Number(/^[\])}]$/.test(text));
    if (depth === 0 && text === ',' && !/^>/.test(tokens[i + 2]?.text)) return true;
  }
  return false;
}

/** A jump may pass a declaration that has no initialiser. Names after this one would be left out of the declaration. */
const lateInitialiser: Rule = (tokens, at) =>
  tokens[at + 1]?.text === '=' && !declaresMore(tokens, at)
    ? [replacing(tokens[at], `${tokens[at].text}; ${tokens[at].text}`)]
    : [];

/** A template's other instances get the edit too. It keeps any number's cast to an integer, but not a cast to a parameter. */
const truncatedPointer: Rule = (tokens, at) => {
  const closer = tokens[at].text === '(' ? closerOf(tokens, at) : -1;
  if (closer < 0) return [];
  const isParameter = (name: Token): boolean =>
    name.text === 'typename' ||
    tokens.some(({ text }, i) => i < at && text === name.text && /^(typename|class)$/.test(tokens[i - 1]?.text));
  return tokens.slice(at, closer).some(isParameter) ? [] : [before(tokens[closer + 1], '(__INTPTR_TYPE__)')];
};

const orderedNull: Rule = (tokens, at, tries) => {
  const zero = [tokens[at + 1], tokens[at - 1]].find((token) => /^(0[lL]?|NULL|nullptr)$/.test(token?.text));
  return zero && tries === 0 ? [before(zero, '(void *)')] : [];
};

/** The tokens before the body of the outermost function around this one, without those of directives. */
function headerAround(tokens: readonly Token[], at: number): Token[] {
  const directives = new Set(tokens.filter(({ text }) => text === '#').map(({ line }) => line));
  const headers: Token[][] = [];
  let header: Token[] = [];
  for (const token of tokens.slice(0, at).filter(({ line }) => !directives.has(line))) {
    if (token.text === '{') headers.push(header);
    else if (token.text === '}') headers.pop();
    if (/^[;{}]$/.test(token.text)) header = [];
    else header.push(token);
  }
  return headers.find((one) => one.some(({ text }) => text === '(')) ?? [];
}

/** Clang compiles an inline function for the device only if device code calls it, and only then is this an error. */
const onlyIfCalled: Rule = (tokens, at, tries) => {
  const header = headerAround(tokens, at);
  const nameLine = header.find(({ text }) => text === '(')?.line;
  const place = header.find(({ text }) => text === '__device__') ?? header.find(({ line }) => line === nameLine);
  const isInline = header.some(({ text }) => /^(template|(__)?(force)?inline(__)?)$/.test(text));
  return place && !isInline && tries === 0 ? [before(place, 'inline ')] : [];
};

/** The first member on the line that is given template arguments. */
const dependentTemplate: Rule = (tokens, at) => {
  const member = tokens.find(
    ({ kind, line }, i) =>
      i >= at &&
      line === tokens[at].line &&
      kind === 'raw_identifier' &&
      /^(::|\.|->)$/.test(tokens[i - 1]?.text) &&
      /^<[^;]*>(\(|::)/.test(
        tokens
          .slice(i + 1, i + 60)
          .map(({ text }) => text)
          .join(''),
      ),
  );
  return member ? [before(member, 'template ')] : [];
};

/** The first token of a function's qualified name, given its last. */
function startOfName(tokens: readonly Token[], at: number): Token {
  let first = tokens[at - 1]?.text === '~' ? at - 1 : at;
  while (tokens[first - 1]?.text === '::' && /^[\w>]/.test(tokens[first - 2]?.text)) {
    first -= 2;
    for (let depth = 0; first > 0 && (depth > 0 || tokens[first].text[0] === '>'); first--) {
      const { text } = tokens[first];
      if (/^[<>]+$/.test(text)) depth += text[0] === '>' ? text.length : -text.length;
    }
  }
  return tokens[first];
}

/** nvcc merges the sides that a function's declarations name, where clang takes them for overloads. */
const onBothSides: Rule = (tokens, at, tries) => (tries === 0 ? [before(startOfName(tokens, at), BOTH_SIDES)] : []);

/** The error does not say which sides the class gave the member, so the device alone is tried first. */
const asInClass: Rule = (tokens, at, tries) =>
  tries < 2 ? [before(startOfName(tokens, at), `__attribute__((${tries === 0 ? 'device' : 'host'})) `)] : [];

/** If no sides will do for the definition, it is the class that named none. */
const asDefined: Rule = (tokens, at, tries) => onBothSides(tokens, at, tries - 2, '');

const idleDevice: Rule = (tokens, at) => (tokens[at].text === '__device__' ? [replacing(tokens[at], '')] : []);

const VECTOR = /'(?:struct )?((?:u?(?:char|short|int|long|longlong)|float|double)[1-4])'\)?$/;

/** HIP's vectors have constructors. Ours are CUDA's aggregates, so the arguments are made into one to copy. */
const constructedVector: Rule = (tokens, at, tries, message) => {
  const last = tokens[at + 1]?.text === '(' && tries === 0 ? tokens[closerOf(tokens, at + 1)] : undefined;
  return last ? [replacing(tokens[at + 1], `(LANEWISE_VECTOR(${VECTOR.exec(message)?.[1]}, `), before(last, ')')] : [];
};

/** Each pattern is matched against an error, or against an error and one of its notes on two lines. */
const RULES: readonly (readonly [RegExp, Rule])[] = [
  [/^initialization is not supported for __shared__.*$/, bareShared],
  [/^__shared__ variable .* cannot be 'extern'$/, staticShared],
  [/^expected a .* loop to follow '#pragma unroll'$/, idleUnroll],
  [/^(no template named 'main'|a type specifier is required).*$/, implicitInt],
  [/^variable-sized object may not be initialized$/, filledArray],
  [/\njump bypasses variable initialization$/, lateInitialiser],
  [/^cast from pointer to smaller type.*$/, truncatedPointer],
  [/^(reference to overloaded function could not be resolved|(missing|use) 'template' keyword).*$/, dependentTemplate],
  [/^__(host|device)__ .*function .* cannot overload __(host|device)__/, onBothSides],
  [/^reference to __host__ function '~.*\n'~.* declared here$/, onBothSides],
  [/^reference to __host__ (function|variable) '[^~].* in __host__ __device__ function$/, onlyIfCalled],
  [/^ordered comparison between pointer and zero.*$/, orderedNull],
  [/^no function template matches function template specialization.*$/, asInClass],
  [/^out-of-line definition of .*\nmember declaration nearly matches$/, asDefined],
  [/^__constant__, __device__, and __managed__ are not allowed on non-static local.*$/, idleDevice],
  [
    new RegExp(
      `^no matching (constructor for initialization of|conversion for functional-style cast) .*${VECTOR.source}`,
    ),
    constructedVector,
  ],
  [/^out-of-line definition of .* does not match any declaration.*$/, asInClass],
];

export const hasRule = ({ message }: Diagnostic): boolean => RULES.some(([pattern]) => pattern.test(message));

export function leniencyEdits(tokens: readonly Token[], { line, column, message }: Diagnostic, tries: number): Edit[] {
  const at = tokens.findIndex((token) => token.line === line && token.column === column);
  return at < 0 ? [] : (RULES.find(([pattern]) => pattern.test(message))?.[1](tokens, at, tries, message) ?? []);
}
