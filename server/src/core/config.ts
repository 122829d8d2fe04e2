import { resolve } from 'node:path';
import { shortestSecret } from './secrets';
import { StartError } from './StartError';

export interface Config {
  host: string;
  port: number;
  dataDir: string;
  databaseUrl: string | undefined;
  /** Where people reach the portal, without a trailing slash. */
  publicUrl: string;
  secret: string | undefined;
  logLevel: string;
}

type Environment = Record<string, string | undefined>;

const logLevels = ['debug', 'info', 'warn', 'error', 'silent'];

export function readConfig(env: Environment): Config {
  const setting = (name: string, isValid: (value: string) => boolean, rule: string): string | undefined => {
    const value = env[name] || undefined;
    if (value !== undefined && !isValid(value)) throw new StartError(`${name} must be ${rule}.`);
    return value;
  };

  const host = env.HOST || '127.0.0.1';
  const port = Number(setting('PORT', isPort, 'a whole number from 0 to 65535') ?? 3000);
  const publicUrl = setting('PATCHBAY_PUBLIC_URL', isUrl('http', 'https'), 'an http:// or https:// address');
  return {
    host,
    port,
    dataDir: resolve(env.PATCHBAY_DATA_DIR || '.patchbay'),
    databaseUrl: setting('DATABASE_URL', (url) => /^postgres(ql)?:\/\//.test(url), 'a postgres:// address'),
    publicUrl: publicUrl?.replace(/\/+$/, '') ?? originOf(host, port),
    secret: setting(
      'PATCHBAY_SECRET',
      (secret) => secret.length >= shortestSecret,
      `at least ${shortestSecret} characters long`,
    ),
    logLevel:
      setting('PATCHBAY_LOG_LEVEL', (level) => logLevels.includes(level), `one of ${logLevels.join(', ')}`) ??
      'info',
  };
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function isPort(value: string): boolean {
  return /^\d{1,5}$/.test(value) && Number(value) <= 65535;
}

function isUrl(...schemes: string[]): (value: string) => boolean {
  return (value) => URL.canParse(value) && schemes.includes(new URL(value).protocol.slice(0, -1));
}
