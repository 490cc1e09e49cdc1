// The module `lanewise/collectives`. Each thread that calls one of these makes a call of its own.
export { type CollectiveEvent, test, wait } from './client.ts';
export * from './movement.ts';
export {
  reduceToAll,
  reduceToAllWith,
  reduceToOne,
  reduceToOneWith,
  startReduceToAll,
  startReduceToAllWith,
  startReduceToOne,
  startReduceToOneWith,
} from './reduction.ts';
export * from './teams.ts';
export {
  DST_IN_SEGMENT,
  IN_ALLSYNC,
  IN_MYSYNC,
  IN_NOSYNC,
  NO_TEAM,
  OPERATORS,
  OUT_ALLSYNC,
  OUT_MYSYNC,
  OUT_NOSYNC,
  TYPES,
  WORLD,
} from './wire.ts';
