import { officeCodes } from '@patchbay/shared-api/rules';
import { signedHours, type Change, type Clock } from '../clock';
import { entriesOf, merged, numbered, type Values } from '../formats';
import {
  pick,
  urgentCodes,
  usesVlanDiscovery,
  voicemailCode,
  type Brand,
  type ConfigFile,
  type Key,
  type Setup,
} from '../Setup';

const codecNames = {
  PCMU: 'pcmu',
  PCMA: 'pcma',
  G729: 'g729',
  G722: 'g722',
  ILBC: 'ilbc_13_33kbps',
  OPUS: 'opus',
};

/** An empty value would leave the old one in place. */
const cleared = '%NULL%';

export const yealink: Brand = {
  file(name, setup) {
    const own = `${setup.mac}.cfg`;
    if ([`${setup.mac}.boot`, 'y000000000000.boot'].includes(name))
      return textFile([`include:config "${own}"`]);
    // The model's common file, which a phone with no boot file reads first.
    if (/^y\d{12}\.cfg$/.test(name)) return textFile([]);
    if (name !== own) return undefined;
    const values = merged([
      device(setup),
      time(setup.clock),
      ...urgentCodes.map((code, index) =>
        numbered(index + 1, { 'dialplan.dialnow.rule.{}': code, 'dialplan.dialnow.line_id.{}': 0 }),
      ),
      ...setup.keys.map((key) => numbered(key.number, lineKey(key))),
      ...setup.ports.map((port) => numbered(port.number, account(port, setup))),
    ]);
    return textFile(entriesOf(values).map(([key, value]) => `${key} = ${value || cleared}`));
  },
};

function textFile(lines: string[]): ConfigFile {
  return { contentType: 'text/plain', content: ['#!version:1.0.0.1', ...lines, ''].join('\n') };
}

function device({ settings, keys }: Setup): Values {
  return {
    // Otherwise a re-sync reboots it too.
    'sip.notify_reboot_enable': 0,
    // A lamp or a park key that is pressed during a call transfers it.
    'transfer.dsskey_deal_type': keys.length > 0 ? 2 : undefined,
    // A call to a virtual number then has a cadence of its own, whichever ringtone the user has chosen.
    'features.alert_info_tone': 1,
    'local_time.ntp_server1': settings.ntp_server,
    'local_time.time_format': settings.time_format === '24h',
    'sip.nat_stun.enable': settings.stun_server !== '',
    'sip.nat_stun.server': settings.stun_server,
    'static.network.lldp.enable': usesVlanDiscovery(settings, 'lldp'),
    'static.network.cdp.enable': usesVlanDiscovery(settings, 'cdp'),
    'static.network.vlan.dhcp_enable': usesVlanDiscovery(settings, 'dhcp'),
  };
}

function time({ offset, summer }: Clock): Values {
  const when = ({ month, week, weekday, hour }: Change): string => [month, week, weekday, hour].join('/');
  return {
    'local_time.dhcp_time': 0,
    'local_time.time_zone': offset === 0 ? 0 : signedHours(offset),
    'local_time.summer_time': summer !== undefined,
    ...(summer && {
      'local_time.dst_time_type': 1,
      'local_time.start_time': when(summer.start),
      'local_time.end_time': when(summer.end),
      'local_time.offset_time': summer.adds,
    }),
  };
}

function lineKey({ type, port, dials, label }: Key): Values {
  return {
    'linekey.{}.type': { line: 15, lamp: 16, park: 16, speed_dial: 13, blank: 0 }[type],
    'linekey.{}.line': port,
    'linekey.{}.value': dials,
    'linekey.{}.label': label,
    'linekey.{}.extension': type === 'lamp' ? officeCodes.pickUp : '',
  };
}

function account({ account, settings }: Setup['ports'][number], setup: Setup): Values {
  const identity = {
    'account.{}.enable': account !== undefined,
    'account.{}.label': account?.label ?? '',
    'account.{}.display_name': account?.name ?? '',
    'account.{}.user_name': account?.username ?? '',
    'account.{}.auth_name': account?.username ?? '',
    'account.{}.password': account?.password ?? '',
    'account.{}.sip_server.1.address': account?.host ?? '',
  };
  if (!account) return identity;
  const codecs = Object.entries(codecNames).map(([ours, theirs]) => ({
    [`account.{}.codec.${theirs}.enable`]: account.codecs.includes(ours),
    [`account.{}.codec.${theirs}.priority`]: account.codecs.indexOf(ours) + 1,
  }));
  return {
    ...identity,
    'account.{}.sip_server.1.port': account.port,
    'account.{}.sip_server.1.transport_type': { UDP: 0, TCP: 1, TLS: 2 }[account.transport],
    'account.{}.srtp_encryption': account.encryptsAudio ? 2 : 0,
    'account.{}.sip_server.1.expires': account.expires,
    ...merged(codecs),
    'account.{}.dtmf.type': pick(settings.dtmf_mode, { inband: 0, rfc2833: 1, info: 2 }),
    'account.{}.nat.udp_update_enable': settings.nat_keep_alive,
    'account.{}.nat.nat_traversal': setup.settings.stun_server !== '',
    'voice_mail.number.{}': voicemailCode,
  };
}
