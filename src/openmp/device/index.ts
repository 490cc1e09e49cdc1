// The API for device TypeScript. docs/openmp.md describes it.
export { barrier } from './barrier.ts';
export * from './constructs.ts';
export { acquireLock, releaseLock, tryLock } from './locks.ts';
export { allocateGlobal, allocateShared, freeGlobal, freeShared } from './memory.ts';
export * from './queries.ts';
export { assertInitialState, enterDataEnvironment, exitDataEnvironment, runAndCheckState } from './state.ts';
