// esbuild turns every top-level `const` of a bundle into a `var`, and V8 folds only constants into optimised code. This turns them back.
import { parse } from '@babel/parser';
import { getBindingIdentifiers, traverseFast, type VariableDeclarator } from '@babel/types';

export function withConstants(bundle: string): string {
  const { program } = parse(bundle, { sourceType: 'module' });
  // Scopes are ignored, which at worst leaves a constant as it was.
  const assigned = new Set<string>();
  traverseFast(program, (node) => {
    const isAssignment = ['AssignmentExpression', 'UpdateExpression', 'ForInStatement', 'ForOfStatement'];
    if (!isAssignment.includes(node.type)) return;
    const target = 'left' in node ? node.left : node;
    for (const name of Object.keys(getBindingIdentifiers(target))) assigned.add(name);
  });
  // A compiled enum is a call that is given its own name, which must be readable by then.
  const isConstant = ({ id, init }: VariableDeclarator): boolean =>
    id.type === 'Identifier' && !assigned.has(id.name) && !!init && init.type !== 'CallExpression';

  const pieces: string[] = [];
  let copied = 0;
  for (const statement of program.body) {
    if (statement.type !== 'VariableDeclaration' || statement.kind !== 'var') continue;
    pieces.push(bundle.slice(copied, statement.start as number));
    for (const declarator of statement.declarations) {
      const text = bundle.slice(declarator.start as number, declarator.end as number);
      pieces.push(`${isConstant(declarator) ? 'const' : 'var'} ${text};`);
    }
    copied = statement.end as number;
  }
  return pieces.join('') + bundle.slice(copied);
}
