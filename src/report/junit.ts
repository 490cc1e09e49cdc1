import type { Result } from '../runner/result.ts';
import { printable } from './terminal.ts';
import { formatResult, headline } from './text.ts';

/** A scenario that ran, or the report of why it could not. */
export type TestCase = Result | { readonly scenario: string; readonly error: string };

/** The XML that CI services read. It has no times, so equal runs give equal files. */
export function formatJunit(cases: readonly TestCase[]): string {
  const errors = cases.filter((one) => 'error' in one).length;
  const failures = cases.filter((one) => 'passed' in one && !one.passed).length;
  const totals = `name="lanewise" tests="${cases.length}" failures="${failures}" errors="${errors}"`;
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...cases.map(testCase),
    '  </testsuite>',
    '</testsuites>',
  ];
  return `${lines.join('\n')}\n`;
}

function testCase(one: TestCase): string {
  const group = 'error' in one ? 'lanewise' : `lanewise.${one.device}`;
  return `    <testcase name="${xml(one.scenario)}" classname="${group}">${body(one)}</testcase>`;
}

function body(one: TestCase): string {
  if ('error' in one) return `<error message="${xml(one.error.split('\n')[0])}">${xml(one.error)}</error>`;
  const report = xml(formatResult(one));
  if (one.passed) return `<system-out>${report}</system-out>`;
  return `<failure type="${one.verdict}" message="${xml(headline(one))}">${report}</failure>`;
}

/** XML cannot hold control characters, nor the last two code points of the first plane, even as references. */
function xml(text: string): string {
  const allowed = printable(text).replace(/[\ufffe\uffff]/g, '\ufffd');
  return allowed.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
