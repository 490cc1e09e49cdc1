import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { lanewise } from './support/scenarios.ts';
import { describeWithClang } from './support/tools.ts';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(page, 'utf8');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

test.each(pages)('the links of %s lead somewhere', (page) => {
  const prose = textOf(page).replace(/```.*?```|`[^`\n]*`/gs, '');
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target) || !anchor) return !existsSync(target);
    return ![...textOf(target).matchAll(/^#+ (.*)/gm)].some(([, heading]) => anchorOf(heading) === anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("every command's help has examples, and every command and option that the docs spell out exists", () => {
  const lines = pages.flatMap((page) => [...textOf(page).matchAll(/(?:^|`|\$ |npx )lanewise ([a-z]+)([^`\n#]*)/gm)]);
  const commands = [...lanewise(['--help']).stdout.matchAll(/^ {2}(?!help|lanewise)([a-z]+)/gm)].map(
    ([, name]) => name,
  );
  const helps = new Map(commands.map((command) => [command, lanewise([command, '--help']).stdout]));
  expect(commands).toContain('devices');
  expect(commands.filter((name) => !helps.get(name).includes(`Examples:\n  lanewise ${name}`))).toEqual([]);
  const unknown = lines.flatMap(([, command, rest]) =>
    [`lanewise ${command}`, ...(rest.split(' -- ')[0].match(/--[a-z-]+/g) ?? [])].filter(
      (word) => !helps.get(command)?.includes(word),
    ),
  );
  expect(unknown).toEqual([]);
});

// A `console` block is a command and its output. A line of three dots stands for any lines.
const transcripts = pages.flatMap((page) =>
  [...textOf(page).matchAll(/```console\n\$ (?:npx )?lanewise (.*?)\n(.*?)```/gs)].map(([, command, output]) => ({
    command,
    output,
  })),
);

describeWithClang('the transcripts in the docs', () => {
  test.each(transcripts)('lanewise $command', ({ command, output }) => {
    let rest = lanewise(command.split(' ')).stdout;
    for (const excerpt of output.split(/^\.\.\.\n/m)) {
      expect(rest).toContain(excerpt);
      rest = rest.slice(rest.indexOf(excerpt) + excerpt.length);
    }
  });
});
