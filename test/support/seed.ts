import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.LANEWISE_TEST_SEED ?? 1) });
