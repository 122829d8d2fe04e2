import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

/** A mail server on loopback that never answers for a recipient at `stalled.example`. */
export async function startStallingMailServer() {
  const stalled: string[] = [];
  const delivered: string[] = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo: ({ address }, _session, accept) =>
      address.endsWith('@stalled.example') ? stalled.push(address) : accept(),
    onData(message, { envelope }, accept) {
      message.resume().on('end', () => {
        delivered.push(...envelope.rcptTo.map(({ address }) => address));
        accept();
      });
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const { port } = smtp.server.address() as AddressInfo;
  return { url: `smtp://127.0.0.1:${port}`, stalled, delivered, close: () => smtp.close() };
}
