/** A fixed seed, so that a run can be repeated. TEST_SEED looks elsewhere, and TEST_EFFORT multiplies the runs. */
export function seeded(runs: number, salt = 0) {
  return {
    seed: Number(process.env.TEST_SEED ?? 1) * 1000 + salt,
    numRuns: runs * Number(process.env.TEST_EFFORT ?? 1),
    // Earlier runs have changed the database, so a smaller case would not be tried on the same state.
    endOnFailure: true,
  };
}
