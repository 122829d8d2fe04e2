/** Reads at least `length` from the start of a stream, or all that there is. */
export async function peek<Chunk extends { length: number }>(
  source: AsyncIterable<Chunk>,
  length: number,
): Promise<{ head: Chunk[]; rest: AsyncIterable<Chunk> }> {
  const iterator = source[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  for (let read = 0; read < length;) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    read += next.value.length;
  }
  return { head, rest: { [Symbol.asyncIterator]: () => iterator } };
}

export async function* startingWith<Chunk>(head: Chunk[], rest: AsyncIterable<Chunk>): AsyncGenerator<Chunk> {
  yield* head;
  yield* rest;
}
