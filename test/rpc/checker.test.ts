import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { locationsOf } from '../../src/support/findings.ts';
import { runKernel, scenarioFor, textOf } from './support.ts';

const INCREMENT = 'const port = open(OPCODES.increment);';
const STREAM = 'const port = open(OPCODES.stream);';
const ANOTHER = 'const next = open(OPCODES.increment); sendWords(next, 1); recvWord(next); close(next);';

const BREACHES = [
  ['no handler for opcode 0x2a', 'const port = open(42); sendWords(port, 1); recvWord(port); close(port);'],
  ['Port 0 is leaked', `${INCREMENT} sendWords(port, 1); recvWord(port);`],
  ['Port 0 is leaked', `${INCREMENT} sendWords(port, 1); recvWord(port); ${ANOTHER}`],
  ['rung 1 time more than it was answered', `${INCREMENT} close(port);`],
  ['it has yet to send its first packet', `${INCREMENT} recvWord(port); close(port);`],
  ['"noop" has finished', 'const port = open(OPCODES.noop); sendWords(port, 1); recvWord(port); close(port);'],
  ['"stream" is receiving too', `${STREAM} sendWords(port, 100); recvWord(port); close(port);`],
  ['still needs it to send packet 2', `${STREAM} sendWords(port, 100); close(port);`],
  ['closed and opened again', `${STREAM} sendWords(port, 100); close(port); ${ANOTHER}`],
  ['takes port 0 again', `${INCREMENT} sendWords(port, 1); sendWords(port, 2); close(port);`],
  ['a size that cannot be one', `${STREAM} sendWords(port, u64(1) << 40); close(port);`],
  ['not open for it', `${INCREMENT} sendWords(port, 1); close(port); recvWord(port);`],
  [
    'while the server owns the port',
    `${INCREMENT} sendWords(port, 1); port.ownsPackets = true; recvWord(port); close(port);`,
  ],
  ['names no host function', 'rpc_host_call(7, null, 0);'],
];

test.each(BREACHES)('%s (%#)', async (text, body) => {
  const { verdict, findings } = await runKernel(body);
  expect([verdict, locationsOf(findings[0])[0].line]).toEqual(['protocol', 2]);
  expect(findings[0].message).toContain(text);
});

test.each([BREACHES[0], BREACHES[7]])('with workers too: %s', async (text, body) => {
  expect((await runScenario(scenarioFor(body))).findings[0].message).toContain(text);
});

test('a holder that waits for another warp, which needs its port, is a plain deadlock', async () => {
  const body = `${INCREMENT} sendWords(port, 1); recvWord(port); syncThreads(); close(port);`;
  const { verdict, findings } = await runKernel(body, { block: 64, host: { ports: 1 } });
  expect(verdict).toBe('deadlock');
  expect(textOf(findings[0])).toMatch(/wait for a free port.*the lock bit of port 0.*opened port 0 for "increment"/s);
});
