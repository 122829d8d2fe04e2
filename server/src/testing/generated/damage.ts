import fc from 'fast-check';

/** A file with a few of its bytes changed, and sometimes cut short. */
export function damaged(file: Buffer) {
  const place = fc.nat(file.length - 1);
  const changes = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 6 });
  return fc.tuple(changes, fc.option(place, { nil: undefined, freq: 2 })).map(([edits, end]) => {
    const copy = Buffer.from(file);
    for (const [at, byte] of edits) copy[at] = byte;
    return copy.subarray(0, end);
  });
}
