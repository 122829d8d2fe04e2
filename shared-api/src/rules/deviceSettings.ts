// The settings of each model. They say what a phone should do in no vendor's words; provisioning translates them.

export const transports = ['UDP', 'TCP', 'TLS'] as const;

/** How long a port asks to stay registered, in seconds. */
export const sipExpires = { min: 60, max: 86_400 } as const;

export type SettingValue = string | boolean | string[];
export type Settings = Record<string, SettingValue>;

/** A device has every setting. A port may override those that belong to a SIP account. */
export type SettingScope = 'device' | 'port';

type Options = readonly { value: string; label: string }[];

export type Setting<Key extends string = SettingKey> = { key: Key } & (
  | { type: 'string'; default: string; format: 'host' }
  | { type: 'boolean'; default: boolean }
  /** One of the options. */
  | { type: 'dict'; default: string; options: Options }
  /** A switch that is stored as one of two words. */
  | { type: 'dictbool'; default: string; on: string; off: string }
  /** Any of the options. */
  | { type: 'list'; default: string[]; options: Options }
);

/** A heading, and the settings under it. */
export interface SettingSection<Name extends string = SectionKey, Key extends string = SettingKey> {
  type: 'section';
  key: Name;
  perPort: boolean;
  /** The kind of device that has it, if not all do. */
  only?: 'phone' | 'adapter';
  settings: readonly Setting<Key>[];
}

const sections = [
  {
    type: 'section',
    key: 'calls',
    perPort: true,
    settings: [
      {
        key: 'dtmf_mode',
        type: 'dict',
        default: 'rfc2833',
        options: [
          { value: 'rfc2833', label: 'RFC 2833' },
          { value: 'info', label: 'SIP INFO' },
          { value: 'inband', label: 'In-band' },
        ],
      },
      { key: 'nat_keep_alive', type: 'boolean', default: true },
    ],
  },
  {
    type: 'section',
    key: 'analogue',
    perPort: true,
    only: 'adapter',
    settings: [
      { key: 'fax_mode', type: 'dictbool', default: 't38', on: 't38', off: 'passthrough' },
      { key: 'echo_cancellation', type: 'boolean', default: true },
    ],
  },
  {
    type: 'section',
    key: 'network',
    perPort: false,
    settings: [
      { key: 'ntp_server', type: 'string', default: '', format: 'host' },
      { key: 'stun_server', type: 'string', default: '', format: 'host' },
    ],
  },
  {
    type: 'section',
    key: 'desk',
    perPort: false,
    only: 'phone',
    settings: [
      { key: 'time_format', type: 'dictbool', default: '12h', on: '24h', off: '12h' },
      {
        key: 'vlan_discovery',
        type: 'list',
        default: ['lldp'],
        options: [
          { value: 'lldp', label: 'LLDP' },
          { value: 'cdp', label: 'CDP' },
          { value: 'dhcp', label: 'DHCP' },
        ],
      },
    ],
  },
] as const satisfies SettingSection<string, string>[];

type SectionKey = (typeof sections)[number]['key'];
type SettingKey = (typeof sections)[number]['settings'][number]['key'];

const adapterModel = /^(HT\d|OBi\d|SPA(112|122|8000)$|Generic adapter$)/;
const hostName = /^(?=.{1,253}$)[a-z\d]([a-z\d-]{0,61}[a-z\d])?(\.[a-z\d]([a-z\d-]{0,61}[a-z\d])?)*$/i;

export function settingSections(modelName: string, scope: SettingScope): SettingSection[] {
  const kind = adapterModel.test(modelName) ? 'adapter' : 'phone';
  const all: readonly SettingSection[] = sections;
  return all.filter(({ only = kind, perPort }) => only === kind && (perPort || scope === 'device'));
}

export function settingsOf(modelName: string, scope: SettingScope): Setting[] {
  return settingSections(modelName, scope).flatMap(({ settings }) => settings);
}

/** What holds for each setting: its default, unless a layer overrides it. Pass the device's, then the port's. */
export function effectiveSettings(settings: Setting[], ...layers: Settings[]): Settings {
  return Object.fromEntries(
    settings.map(({ key, default: usual }) => [
      key,
      layers.findLast((layer) => key in layer)?.[key] ?? usual,
    ]),
  );
}

/** Whether two values mean the same. The order of a list means nothing. */
export function isSameSetting(a: SettingValue | undefined, b: SettingValue | undefined): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item) => b.includes(item));
}

/** Why a setting cannot have this value, or undefined if it can. */
export function settingFault(setting: Setting, value: unknown): string | undefined {
  if (setting.type === 'boolean') return typeof value === 'boolean' ? undefined : 'Must be true or false.';
  if (setting.type === 'string') {
    const fits = typeof value === 'string' && (value === '' || hostName.test(value));
    return fits ? undefined : 'Must be a host name or an IPv4 address.';
  }

  const allowed: unknown[] =
    setting.type === 'dictbool' ? [setting.on, setting.off] : setting.options.map((option) => option.value);
  if (setting.type !== 'list') {
    return allowed.includes(value) ? undefined : `Must be one of: ${allowed.join(', ')}.`;
  }
  const fits =
    Array.isArray(value) &&
    new Set(value).size === value.length &&
    value.every((item) => allowed.includes(item));
  return fits ? undefined : `Must be a list, without repeats, of: ${allowed.join(', ')}.`;
}
