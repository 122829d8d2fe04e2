import { text } from 'node:stream/consumers';

/** From standard input, without the line break that `echo` or a file ends it with. */
export async function readPassword(): Promise<string> {
  return (await text(process.stdin)).replace(/\r?\n$/, '');
}
