// What phones in browsers need of Asterisk.
import { networkInterfaces } from 'node:os';
import { browserPorts } from '@patchbay/shared-routing';
import { section } from './ini';
import type { SipSettings } from './sipConfiguration';

/** For http.conf. It serves the WebSocket and nothing else. */
export function browserListener({ listen, tls }: SipSettings): string {
  const ports = browserPorts(listen.port);
  return section('general', {
    enabled: true,
    servername: 'Patchbay',
    bindaddr: listen.host.startsWith('127.') ? listen.host : '127.0.0.1',
    bindport: ports.plain,
    enable_status: false,
    // Each open page holds one, and the default is 100.
    sessionlimit: 5000,
    ...(tls && {
      tlsenable: true,
      tlsbindaddr: `${listen.host}:${ports.tls}`,
      tlscertfile: tls.certificate,
      tlsprivatekey: tls.key,
    }),
  });
}

/** For rtp.conf. Behind NAT, a browser is offered the public address beside each of the machine's own. */
export function publicCandidates({ publicIp }: SipSettings): string {
  if (!publicIp) return '';
  const own = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return section(
    'ice_host_candidates',
    Object.fromEntries(own.map(({ address }) => [address, `${publicIp},include_local_address`])),
  );
}

/** A page that is closed says nothing more, so its call ends when its audio does. */
export const browserEndpoint = {
  webrtc: true,
  media_encryption: undefined,
  media_encryption_optimistic: false,
  rtp_timeout: 30,
  rtp_timeout_hold: 30,
  dtmf_mode: 'rfc4733',
  t38_udptl: false,
  mailboxes: undefined,
};
