import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runFile } from '../../src/runner/load/load.ts';
import { folderWith } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';
import { checked } from './support.ts';

describe('the hint within a block', () => {
  const hintsOf = (body, options) =>
    checked(body, options)
      .findings.filter(({ kind }) => kind === 'race')
      .map(({ hint }) => hint);

  test('is a barrier if any two warps race, whichever pair came first', () => {
    const [hint] = hintsOf('out[t] = t;\nflags[t] = out[(t + 1) % 128];', { block: 128 });
    expect(hint).toMatch(/__syncthreads/);
  });

  test('is a barrier too for lanes whose line also races with another warp', () => {
    const body = 'out[t] = t;\nflags[t] = out[t ^ 1];\nflags[64 + t] = out[t ^ 32];';
    for (const device of ['h100', 'p100']) {
      expect(hintsOf(body, { block: 64, device })).toEqual([
        expect.stringMatching(/__syncthreads/),
        expect.stringMatching(/__syncthreads/),
      ]);
    }
  });

  test('is a warp sync if only the lanes of each warp race', () => {
    expect(hintsOf('out[t] = t;\nflags[t] = out[t ^ 1];', { block: 128 })).toEqual([
      expect.stringMatching(/__syncwarp/),
    ]);
  });

  test('is an atomic for a counter', () => {
    expect(hintsOf('if (t % 32 === 0) out[0] += 1;', { block: 128 })).toEqual([expect.stringMatching(/use an atomic/)]);
  });
});

test('the notes give the threads, the memory and the access as data', () => {
  const { finding } = checked('if (t === 1) out[3] = 1;\nif (t >= 38 && t < 40) flags[t] = out[3];', { block: 64 });
  const memory = { name: 'out', space: 'global', offset: 12, bytes: 4 };
  const threads = (warp, lanes) => ({
    agent: `r0.k0.b0.w${warp}`,
    rank: 0,
    kernel: 'k',
    launch: 0,
    block: 0,
    warp,
    lanes,
  });
  expect(finding.notes).toMatchObject([
    { threads: threads(1, [6, 7]), memory, access: 'read' },
    { threads: threads(0, [1]), memory, access: 'write' },
  ]);
});

test('races on the same lines in two variables are two findings', () => {
  const { findings } = checked('(blockIdx.x === 0 ? out : flags)[0] = t;', { grid: 2 });
  expect(findings.map(({ notes }) => notes[0].memory.name)).toEqual(['out', 'flags']);
});

const STREAMS = {
  'no event': [
    'PUT(a); GET(b);',
    /kernel get on stream b and the kernel put on stream a .* different streams/,
    /event on stream a after put.*stream b wait/,
  ],
  'a non-blocking stream': [
    'cudaMalloc(&data, 8); cudaMemset(data, 0, 4); GET(lone);',
    /default stream does not synchronise with stream lone/,
    /one stream/,
  ],
  'an event that is recorded again': [
    'PUT(a); cudaEventRecord(done, a); cudaEventRecord(done, lone); cudaStreamWaitEvent(b, done); GET(b);',
    /Stream b waits for event done only after that has been recorded again/,
    /after each cudaEventRecord/,
  ],
  'an event that is recorded too soon': [
    'cudaEventRecord(done, a); PUT(a); cudaStreamWaitEvent(b, done); GET(b);',
    /waits for event done, but that was recorded before put/,
    /Record the event after put/,
  ],
  'a wait before the record': [
    'cudaStreamWaitEvent(b, done); PUT(a); cudaEventRecord(done, a); GET(b);',
    /waits for event done before it is recorded/,
    /cudaEventRecord before cudaStreamWaitEvent/,
  ],
  'the host': ['PUT(a); data[0] = 2;', /host.*asynchronous/i, /Synchronise with stream a/],
  'an event': ['PUT(a); cudaEventRecord(done, a); cudaStreamWaitEvent(b, done); GET(b);'],
  'the default stream': ['PUT(a); GET(0); PUT(b);'],
  'a wait on the host': ['PUT(a); cudaStreamSynchronize(a); data[0]++; GET(lone);'],
};

const PROGRAM = `#include <cstdlib>
  __global__ void put(int *data) { data[0] = 1; }
  __global__ void get(int *data) { data[1] = data[0]; }
  #define PUT(stream) put<<<1, 1, 0, stream>>>(data)
  #define GET(stream) get<<<1, 1, 0, stream>>>(data)
  int main(int, char **argv) {
    int *data;
    cudaMallocManaged(&data, 8);
    data[0] = 0;
    cudaStream_t a, b, lone;
    cudaEvent_t done;
    cudaStreamCreate(&a), cudaStreamCreate(&b), cudaStreamCreateWithFlags(&lone, cudaStreamNonBlocking), cudaEventCreate(&done);
    switch (atoi(argv[1])) {
      ${Object.values(STREAMS)
        .map(([body], i) => `case ${i}: ${body} break;`)
        .join('\n')}
    }
    cudaDeviceSynchronize();
  }`;

describeWithClang('streams', () => {
  test('a race between them names the streams, the launches and the event, and its hint is about their order', async () => {
    const file = join(folderWith({ 'streams.cu': PROGRAM }), 'streams.cu');
    for (const [i, [name, [, message, hint]]] of Object.entries(STREAMS).entries()) {
      const { findings } = await runFile(file, { args: [String(i)], timing: false });
      const expected = {
        kind: 'race',
        message: expect.stringMatching(message ?? ''),
        hint: expect.stringMatching(hint ?? ''),
      };
      expect(findings, name).toMatchObject(message ? [expected] : []);
    }
  });
});

test('one store whose lanes race on two variables gives a finding for each', () => {
  const { findings } = checked('const p = t % 32 < 16 ? out : flags; p[t % 32] = t;', { block: 64 });
  expect(findings.map(({ message }) => /out|flags/.exec(message)?.[0]).sort()).toEqual(['flags', 'out']);
});
