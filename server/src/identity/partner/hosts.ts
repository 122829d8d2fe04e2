import type { Config } from '../../core/config';

export type Addresses = Pick<Config, 'publicUrl' | 'apiUrl'>;

/** Nothing proves that a partner owns a host, so those that all partners share can be no one's. */
export function isInstallationHost(host: string, { publicUrl, apiUrl }: Addresses): boolean {
  return [publicUrl, apiUrl].some((url) => url && new URL(url).hostname.replace(/\.$/, '') === host);
}

/** The portal's address on a partner's host, with the installation's scheme and port. */
export function portalUrlOn(host: string | null, publicUrl: string): string {
  return host ? Object.assign(new URL(publicUrl), { hostname: host }).href.replace(/\/$/, '') : publicUrl;
}
