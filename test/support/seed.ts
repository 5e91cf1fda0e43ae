import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.WORDWRIGHT_TEST_SEED ?? 2027) });
