import { resolve } from 'node:path';
import { isEmail } from '@patchbay/shared-api/rules';
import { shortestSecret } from './secrets';
import { isAddressRange, isDnsServer, isOrigin, isPort, isPrivateUrl, isUrl } from './settingFormats';
import { parseSipServer, type SipServer } from './sipServer';
import { StartError } from './StartError';

export interface Config {
  demo: boolean;
  host: string;
  port: number;
  dataDir: string;
  databaseUrl: string | undefined;
  /** Where people reach the portal, without a trailing slash. */
  publicUrl: string;
  secret: string | undefined;
  /** The one that `--new-secret` replaces, if it is still known. */
  oldSecret: string | undefined;
  /** What the default switch signs its calls with. Without it, that is not admitted. */
  switchToken: string | undefined;
  /** Where the default switch's phones register. */
  sipServer: SipServer;
  sipRealm: string;
  /** What releases remotes and makes their tokens. */
  operatorToken: string | undefined;
  /** Who is told of a switch that is silent or behind. */
  operatorEmail: string | undefined;
  /** Where browsers send API calls, if not to the page's own origin. */
  apiUrl: string | undefined;
  /** The other origins whose pages may call this server. */
  corsOrigins: string[];
  /** The addresses and ranges whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  /** The private addresses and ranges that webhooks may be sent to. */
  webhookAllow: string[];
  /** Requests a minute from one user or API key. With 0 there is no limit. */
  rateLimit: number;
  logLevel: string;
  /** Without it, mail is written to the data folder. */
  smtpUrl: string | undefined;
  mailFrom: string;
  allowRegistration: boolean;
  termsUrl: string | undefined;
  /** JSON, which the identity domain reads. */
  oidcProviders: string | undefined;
  /** Telnyx's API. The demo has none unless it is set, since its password is known and its numbers are made up. */
  telnyxUrl: string | undefined;
  /** Stripe's API. The demo has none unless it is set, and simulates payments. */
  stripeUrl: string | undefined;
  /** Speaks typed prompts, if it is there. */
  speechProgram: string;
  /** Without it, no voicemail's audio leaves. */
  transcription: TranscriptionServer | undefined;
  /** Mail to a number at this domain is faxed. */
  faxDomain: string | undefined;
  /** The demo's own domain has none, so no mail arrives there. */
  faxListener: FaxListenerSettings | undefined;
}

export interface FaxListenerSettings {
  host: string;
  port: number;
  /** The addresses and ranges of the operator's MX. Only they may connect, and their XFORWARD is believed. */
  relays: string[];
  /** Where DKIM and SPF records are looked up. With none, at this machine's own servers. */
  dnsServers: string[];
}

export interface TranscriptionServer {
  /** What `/audio/transcriptions` follows, such as `https://speech.example/v1`. */
  url: string;
  key: string | undefined;
  model: string;
}

type Environment = Record<string, string | undefined>;

const demoFaxDomain = 'fax.patchbay.example';
const shortestToken = 16;
const logLevels = ['debug', 'info', 'warn', 'error', 'silent'];

export function readConfig(env: Environment, demo = false): Config {
  const setting = (name: string, isValid: (value: string) => boolean, rule: string): string | undefined => {
    const value = env[name] || undefined;
    if (value !== undefined && !isValid(value)) throw new StartError(`${name} must be ${rule}.`);
    return value;
  };

  const token = (name: string): string | undefined =>
    setting(
      name,
      (value) => /^[!-~]+$/.test(value) && value.length >= shortestToken,
      `at least ${shortestToken} characters long, in ASCII without spaces`,
    );

  const host = env.HOST || '127.0.0.1';
  const port = Number(setting('PORT', isPort, 'a whole number from 0 to 65535') ?? 3000);
  const publicUrl = setting('PATCHBAY_PUBLIC_URL', isUrl('http', 'https'), 'an http:// or https:// address');
  const sipServer = setting(
    'PATCHBAY_SIP_SERVER',
    (address) => parseSipServer(address) !== undefined,
    'a host name or IPv4 address, with or without a port',
  );
  const allowRegistration = setting(
    'PATCHBAY_ALLOW_REGISTRATION',
    (flag) => /^(1|true|yes|on|0|false|no|off)$/i.test(flag),
    'true or false',
  );
  const transcriptionUrl = setting(
    'PATCHBAY_TRANSCRIPTION_URL',
    isUrl('http', 'https'),
    'an http:// or https:// address',
  );
  const ranges = (name: string): string[] =>
    listOf(
      setting(
        name,
        (list) => listOf(list).every(isAddressRange),
        'IP addresses or ranges such as 10.0.0.0/8, with commas between them',
      ),
    );
  const faxDomain = setting(
    'PATCHBAY_FAX_DOMAIN',
    (domain) => isEmail(`fax@${domain}`),
    'a domain name, such as fax.example.com',
  )?.toLowerCase();
  const faxRelays = ranges('PATCHBAY_FAX_RELAYS');
  const faxListener = {
    host: env.PATCHBAY_FAX_HOST || '127.0.0.1',
    port: Number(setting('PATCHBAY_FAX_PORT', isPort, 'a whole number from 0 to 65535') ?? 2525),
    relays: faxRelays.length > 0 ? faxRelays : ['127.0.0.1', '::1'],
    dnsServers: listOf(
      setting(
        'PATCHBAY_FAX_DNS',
        (list) => listOf(list).every(isDnsServer),
        'IP addresses, with or without a port, with commas between them',
      ),
    ),
  };
  return {
    demo,
    host,
    port,
    dataDir: resolve(env.PATCHBAY_DATA_DIR || '.patchbay'),
    databaseUrl: setting('DATABASE_URL', (url) => /^postgres(ql)?:\/\//.test(url), 'a postgres:// address'),
    publicUrl: publicUrl?.replace(/\/+$/, '') ?? originOf(host, port),
    oldSecret: env.PATCHBAY_OLD_SECRET || undefined,
    secret: setting(
      'PATCHBAY_SECRET',
      (secret) => secret.length >= shortestSecret,
      `at least ${shortestSecret} characters long`,
    ),
    switchToken: token('PATCHBAY_SWITCH_TOKEN'),
    sipServer: parseSipServer(sipServer ?? '') ?? {
      host: new URL(publicUrl ?? originOf(host, port)).hostname,
      port: 5060,
    },
    sipRealm:
      setting(
        'PATCHBAY_SIP_REALM',
        (realm) => /^[\w.-]{1,40}$/.test(realm),
        'up to 40 letters, digits, dots and dashes',
      ) ?? 'patchbay',
    operatorToken: token('PATCHBAY_OPERATOR_TOKEN'),
    operatorEmail: setting('PATCHBAY_OPERATOR_EMAIL', isEmail, 'an e-mail address'),
    apiUrl: setting('PATCHBAY_API_URL', isUrl('http', 'https'), 'an http:// or https:// address')?.replace(
      /\/+$/,
      '',
    ),
    corsOrigins: listOf(
      setting(
        'PATCHBAY_CORS_ORIGINS',
        (list) => listOf(list).every(isOrigin),
        'origins such as https://portal.example, with commas between them',
      ),
    ),
    trustedProxies: ranges('PATCHBAY_TRUSTED_PROXIES'),
    webhookAllow: ranges('PATCHBAY_WEBHOOK_ALLOW'),
    rateLimit: Number(
      setting(
        'PATCHBAY_RATE_LIMIT',
        (limit) => /^\d{1,9}$/.test(limit),
        'a whole number, or 0 for no limit',
      ) ?? 6000,
    ),
    logLevel:
      setting('PATCHBAY_LOG_LEVEL', (level) => logLevels.includes(level), `one of ${logLevels.join(', ')}`) ??
      'info',
    smtpUrl: setting('SMTP_URL', isUrl('smtp', 'smtps'), 'an smtp:// or smtps:// address'),
    mailFrom: setting('PATCHBAY_MAIL_FROM', isEmail, 'an e-mail address') ?? defaultSender(publicUrl),
    allowRegistration: allowRegistration === undefined ? demo : /^(1|true|yes|on)$/i.test(allowRegistration),
    termsUrl: setting('PATCHBAY_TERMS_URL', isUrl('http', 'https'), 'an http:// or https:// address'),
    oidcProviders: env.PATCHBAY_OIDC_PROVIDERS,
    speechProgram: env.PATCHBAY_ESPEAK || 'espeak-ng',
    transcription:
      transcriptionUrl === undefined
        ? undefined
        : {
            url: transcriptionUrl.replace(/(\/audio\/transcriptions)?\/*$/, ''),
            key: env.PATCHBAY_TRANSCRIPTION_KEY || undefined,
            model: env.PATCHBAY_TRANSCRIPTION_MODEL || 'whisper-1',
          },
    faxDomain: faxDomain ?? (demo ? demoFaxDomain : undefined),
    faxListener: faxDomain === undefined ? undefined : faxListener,
    stripeUrl:
      setting('PATCHBAY_STRIPE_URL', isPrivateUrl, 'an https:// address, or an http:// one on loopback') ??
      (demo ? undefined : 'https://api.stripe.com'),
    telnyxUrl:
      setting(
        'PATCHBAY_TELNYX_URL',
        isPrivateUrl,
        'an https:// address, or an http:// one on loopback',
      )?.replace(/\/+$/, '') ?? (demo ? undefined : 'https://api.telnyx.com/v2'),
  };
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function defaultSender(publicUrl: string | undefined): string {
  const sender = `no-reply@${publicUrl && new URL(publicUrl).hostname}`;
  return isEmail(sender) ? sender : 'no-reply@patchbay.localhost';
}

function listOf(text = ''): string[] {
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => entry.replace(/\/$/, ''));
}
