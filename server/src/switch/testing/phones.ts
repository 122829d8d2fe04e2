import { poll } from '../../core/poll';
import type { TestServer } from '../../testing/testServer';
import { acknowledgeCommands, takeCommands } from '../commands';

export const switchToken = 'a-token-that-only-the-tests-use';

/** Puts one device online without a whole list, which would take every other test's offline. */
export async function bringOnline({ database }: TestServer, deviceId: string) {
  await database.owner
    .updateTable('ports')
    .set({ registered_until: new Date(Date.now() + 3_600_000) })
    .where('device_id', '=', deviceId)
    .where('status', '=', 'enabled')
    .execute();
}

/** Acknowledges every command until the function that it returns is called. */
export function obeyCommands({ database }: TestServer) {
  const stopping = new AbortController();
  const obey = () =>
    database.as(null)(async (tx) => {
      const commands = await takeCommands(tx);
      await acknowledgeCommands(
        tx,
        commands.map(({ id }) => id),
      );
      return undefined;
    });
  const running = poll(obey, { forMs: Infinity, everyMs: 500, signal: stopping.signal });
  return async () => {
    stopping.abort();
    await running;
  };
}
