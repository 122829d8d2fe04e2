import { isIP } from 'node:net';
import { isLoopback } from './loopback';

export function isOrigin(value: string): boolean {
  return isUrl('http', 'https')(value) && new URL(value).origin === value;
}

export function isAddressRange(value: string): boolean {
  const [, address = '', prefix = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(value) ?? [];
  return isIP(address) > 0 && Number(prefix) <= (isIP(address) === 4 ? 32 : 128);
}

export function isDnsServer(value: string): boolean {
  const [, address = value, port = '53'] =
    /^([\d.]+):(\d+)$/.exec(value) ?? /^\[(.+)\]:(\d+)$/.exec(value) ?? [];
  return isIP(address) > 0 && isPort(port) && Number(port) > 0;
}

/** Fit to be sent a key. */
export function isPrivateUrl(value: string): boolean {
  return isUrl('http')(value) ? isLoopback(new URL(value)) : isUrl('https')(value);
}

export function isPort(value: string): boolean {
  return /^\d{1,5}$/.test(value) && Number(value) <= 65535;
}

export function isUrl(...schemes: string[]): (value: string) => boolean {
  return (value) => URL.canParse(value) && schemes.includes(new URL(value).protocol.slice(0, -1));
}
