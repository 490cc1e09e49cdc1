// What compiled programs may link against.
export * from './exchanges.ts';
