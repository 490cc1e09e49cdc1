// The C symbols that clang's output calls.
export * from './kernel.ts';
export * from './loops.ts';
export * from './nest-locks.ts';
export * from './reductions.ts';
export * from './routines.ts';
export * from './synchronization.ts';
export * from './tasks.ts';
