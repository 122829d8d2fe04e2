import type { Config } from '../../core/config';

export type Addresses = Pick<Config, 'publicUrl' | 'apiUrl'>;

/** The hosts that all partners share can be no one's. */
export function isInstallationHost(host: string, { publicUrl, apiUrl }: Addresses): boolean {
  return [publicUrl, apiUrl].some((url) => url && new URL(url).hostname.replace(/\.$/, '') === host);
}

/** The portal's address on a partner's host, with the installation's scheme and port. */
export function portalUrlOn(host: string | null, publicUrl: string): string {
  return host ? Object.assign(new URL(publicUrl), { hostname: host }).href.replace(/\/$/, '') : publicUrl;
}

/** The record by which a host's owner says that it is this partner's. It has a name of its own, as the host is often a CNAME. */
export function proofRecord(host: string, partnerId: string): { type: 'TXT'; name: string; value: string } {
  return { type: 'TXT', name: `_patchbay.${host}`, value: `patchbay-verification=${partnerId}` };
}
