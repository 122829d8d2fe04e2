// The adapters and the GXP16xx phones, which take settings by number. The families agree on the first account only.
import { officeCodes } from '@patchbay/shared-api/rules';
import { posixZone } from '../clock';
import { merged, type Values } from '../formats';
import { pick, usesVlanDiscovery, voicemailCode, type Key, type Setup } from '../Setup';
import { dialPlan } from './grandstreamDialPlan';

type Port = Setup['ports'][number];

/** The P-value of each setting of one account. */
type Keys = Partial<
  Record<
    | 'active'
    | 'server'
    | 'user'
    | 'auth'
    | 'password'
    | 'name'
    | 'transport'
    | 'srtp'
    | 'expiry'
    | 'nat'
    | 'voicemail'
    | 'dtmf'
    | 'fax'
    | 'noEchoCancel'
    | 'ownCodes'
    | 'dialPlan'
    | 'pickUp',
    number
  >
> & { codecs?: number[]; dtmfSwitches?: number };

const run = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

const firstUser = { user: 35, auth: 36, password: 34, name: 3 };
const firstProfile = {
  active: 271,
  server: 47,
  transport: 130,
  srtp: 183,
  expiry: 32,
  nat: 52,
  codecs: [...run(57, 6), 46],
};
const firstLine = { dtmf: 850, fax: 228, noEchoCancel: 824, ownCodes: 191, dialPlan: 4200 };

const smallAdapter: Keys[] = [
  { ...firstUser, ...firstProfile, ...firstLine },
  {
    ...{ user: 735, auth: 736, password: 734, name: 703 },
    ...{
      active: 401,
      server: 747,
      transport: 830,
      srtp: 443,
      expiry: 732,
      nat: 730,
      codecs: [...run(757, 6), 814],
    },
    ...{ dtmf: 860, fax: 710, noEchoCancel: 825, ownCodes: 751, dialPlan: 4201 },
  },
];

/** The second account is in the 400s, and the third in the 500s. */
function phoneAccount(number: number): Keys {
  const dtmfSwitches = 2201 + 100 * number;
  if (number === 1)
    return {
      ...firstUser,
      ...firstProfile,
      voicemail: 33,
      ownCodes: 191,
      dialPlan: 290,
      pickUp: 1347,
      dtmfSwitches,
    };
  const at = 200 + 100 * number;
  const identity = {
    active: at + 1,
    server: at + 2,
    user: at + 4,
    auth: at + 5,
    password: at + 6,
    name: at + 7,
  };
  return {
    ...identity,
    expiry: at + 12,
    nat: at + 14,
    ownCodes: at + 20,
    voicemail: at + 26,
    dialPlan: at + 59,
    srtp: at + 43,
    transport: at + 48,
    codecs: run(at + 51, 7),
    dtmfSwitches,
  };
}

export function numberedSettings(setup: Setup): Values[] {
  const { model, settings, clock, ports, keys } = setup;
  const device = {
    P30: settings.ntp_server || undefined,
    P76: settings.stun_server,
    P64: 'customize',
    P246: posixZone(clock),
    // The zone that DHCP offers does not count.
    P143: 0,
    // The switch cannot answer a challenge to its NOTIFY.
    P4428: 1,
  };
  if (model.startsWith('HT80'))
    return [device, ...ports.map((port) => valuesOf(smallAdapter[port.number - 1] ?? {}, port, setup))];

  if (hasOneProfile(setup)) {
    // It follows the first that has an account.
    const leader = ports.find((port) => port.account) ?? { number: 1, account: undefined, settings };
    const own = ({ number: n }: Port): Keys => ({
      active: 4594 + n,
      user: 4059 + n,
      auth: 4089 + n,
      password: 4119 + n,
      name: 4179 + n,
    });
    return [
      device,
      valuesOf({ ...firstProfile, ...firstLine }, leader, setup),
      ...ports.map((port) => valuesOf(own(port), port, setup)),
    ];
  }

  const phone = {
    P122: settings.time_format === '24h',
    P1684: usesVlanDiscovery(settings, 'lldp'),
    P22119: usesVlanDiscovery(settings, 'cdp'),
    P8300: usesVlanDiscovery(settings, 'dhcp'),
  };
  return [
    device,
    phone,
    ...ports.map((port) => valuesOf(phoneAccount(port.number), port, setup)),
    ...keys.map(multiPurposeKey),
  ];
}

/** The eighth came later than the rest. A speed dial without a number does nothing. */
function multiPurposeKey({ number, type, port, dials, label }: Key): Values {
  const [mode, first] = number === 8 ? [353, 354] : [322 + number, 298 + 3 * number];
  return {
    [`P${mode}`]: type === 'lamp' || type === 'park',
    [`P${first}`]: port - 1,
    [`P${first + 1}`]: label,
    [`P${first + 2}`]: dials,
  };
}

export function hasOneProfile({ model }: Setup): boolean {
  return model.startsWith('HT') && !model.startsWith('HT80');
}

function valuesOf(
  { codecs = [], dtmfSwitches, ...keys }: Keys,
  { account, settings }: Port,
  setup: Setup,
): Values {
  const values: Values = {
    active: account !== undefined,
    server: account ? `${account.host}:${account.port}` : '',
    user: account?.username ?? '',
    auth: account?.username ?? '',
    password: account?.password ?? '',
    name: account?.name ?? '',
    ...(account && {
      transport: { UDP: 0, TCP: 1, TLS: 2 }[account.transport],
      srtp: account.encryptsAudio ? 2 : 0,
      // In minutes.
      expiry: Math.ceil(account.expires / 60),
      nat: setup.settings.stun_server ? 1 : settings.nat_keep_alive ? 2 : 0,
      voicemail: voicemailCode,
      dtmf: pick(settings.dtmf_mode, { inband: 100, rfc2833: 101, info: 102 }),
      fax: settings.fax_mode === 'passthrough',
      noEchoCancel: !settings.echo_cancellation,
      // It would otherwise keep *72 and *73 to itself.
      ownCodes: false,
      dialPlan,
      pickUp: officeCodes.pickUp,
    }),
  };
  const plain = merged(Object.entries(keys).map(([name, key]) => ({ [`P${key}`]: values[name] })));
  if (!account) return plain;

  const numbers = {
    PCMU: 0,
    PCMA: 8,
    G729: 18,
    G722: 9,
    ILBC: setup.model.startsWith('HT') ? 97 : 98,
    OPUS: 123,
  };
  // A choice that was left out would keep a codec that has been switched off.
  const chosen = codecs.map((key, index) => ({
    [`P${key}`]: pick(account.codecs[index] ?? account.codecs.at(-1), numbers),
  }));
  const tones = dtmfSwitches
    ? ['inband', 'rfc2833', 'info'].map((mode, index) => ({
        [`P${dtmfSwitches + index}`]: settings.dtmf_mode === mode,
      }))
    : [];
  return merged([plain, ...chosen, ...tones]);
}
