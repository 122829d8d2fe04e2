import { officeCodes } from '@patchbay/shared-api/rules';
import type { Change, Clock } from '../clock';
import { element, merged, numbered, xmlFile, type Values } from '../formats';
import { urgentCodes, usesVlanDiscovery, voicemailCode, type Brand, type Key, type Setup } from '../Setup';

const codecNames = {
  PCMU: 'G711_Mu',
  PCMA: 'G711_A',
  G729: 'G729_AB',
  G722: 'G722',
  ILBC: 'iLBC.13_33kbps',
  OPUS: 'Opus',
};

export const polycom: Brand = {
  file(name, setup) {
    // Not `<mac>-phone.cfg`, which is where the phone keeps what its user has changed.
    const own = `accounts-${setup.mac}.cfg`;
    if ([`${setup.mac}.cfg`, '000000000000.cfg'].includes(name))
      return xmlFile(element('APPLICATION', { APP_FILE_PATH: 'sip.ld', CONFIG_FILES: own }));
    if (name !== own) return undefined;
    const accounts = setup.ports.map((port) => element('REGISTRATION', numbered(port.number, account(port))));
    return xmlFile(
      element('PHONE', {}, [
        element('DEVICE', merged([device(setup), time(setup.clock), attendant(setup.keys)])),
        ...accounts,
      ]),
    );
  },
};

/** Codecs, tones and keep-alives are the whole phone's, so they follow its first account. */
function device({ settings, ports }: Setup): Values {
  const first = ports.find((port) => port.account);
  const { dtmf_mode, nat_keep_alive } = first?.settings ?? settings;
  const codecs = Object.entries(codecNames).map(([ours, theirs]) => ({
    [`voice.codecPref.${theirs}`]: first?.account && first.account.codecs.indexOf(ours) + 1,
  }));
  const stored = {
    'device.net.lldpEnabled': usesVlanDiscovery(settings, 'lldp'),
    'device.net.cdpEnabled': usesVlanDiscovery(settings, 'cdp'),
    'device.dhcp.dhcpVlanDiscUseOpt': usesVlanDiscovery(settings, 'dhcp') ? 'Fixed' : 'Disabled',
  };
  return {
    // It has one NOTIFY for both, and a reboot that did nothing would be worse than a re-sync that reboots.
    'voIpProt.SIP.specialEvent.checkSync.alwaysReboot': 1,
    'dialplan.digitmap': `${urgentCodes.join('|')}|*xx.T|**xx.T|+xx.T|xx.T`,
    // How the switch marks a call to a virtual number.
    'voIpProt.SIP.alertInfo.1.value': 'Bellcore-dr2',
    'voIpProt.SIP.alertInfo.1.class': 'custom1',
    'se.rt.custom1.ringer': 'ringer5',
    ...merged(codecs),
    'tone.dtmf.rfc2833Control': dtmf_mode === 'rfc2833',
    'tone.dtmf.viaRtp': dtmf_mode !== 'info',
    'voIpProt.SIP.dtmfViaSignaling.rfc2976': dtmf_mode === 'info',
    'nat.keepalive.interval': nat_keep_alive ? 30 : 0,
    'feature.nat.stun.enabled': settings.stun_server !== '',
    'nat.stun.server': settings.stun_server,
    'tcpIpApp.sntp.address': settings.ntp_server,
    'lcl.datetime.time.24HourClock': settings.time_format === '24h',
    // A `device.` setting counts only with its own `.set`.
    'device.set': 1,
    ...merged(Object.entries(stored).map(([key, value]) => ({ [key]: value, [`${key}.set`]: 1 }))),
  };
}

function time({ offset, summer }: Clock): Values {
  const when = (end: 'start' | 'stop', { month, week, weekday, hour }: Change): Values => ({
    [`tcpIpApp.sntp.daylightSavings.${end}.month`]: month,
    // 1 is the first such weekday of the month, and 8 the second.
    [`tcpIpApp.sntp.daylightSavings.${end}.date`]: week === 5 ? 1 : 7 * week - 6,
    [`tcpIpApp.sntp.daylightSavings.${end}.dayOfWeek`]: (weekday % 7) + 1,
    [`tcpIpApp.sntp.daylightSavings.${end}.dayOfWeek.lastInMonth`]: week === 5,
    [`tcpIpApp.sntp.daylightSavings.${end}.time`]: hour,
  });
  return {
    'tcpIpApp.sntp.gmtOffset': offset * 60,
    'tcpIpApp.sntp.gmtOffset.overrideDHCP': 1,
    'tcpIpApp.sntp.daylightSavings.enable': summer !== undefined,
    'tcpIpApp.sntp.daylightSavings.fixedDayEnable': 0,
    ...(summer && { ...when('start', summer.start), ...when('stop', summer.end) }),
  };
}

/** It has one list for lamps and speed dials, which it puts on its free keys without gaps. */
function attendant(keys: Key[]): Values {
  const listed = keys.filter(({ dials }) => dials);
  if (!listed[0]) return {};
  return {
    'attendant.reg': listed[0].port,
    'feature.directedCallPickup.enabled': 1,
    'call.directedCallPickupMethod': 'legacy',
    'call.directedCallPickupString': officeCodes.pickUp,
    ...merged(
      listed.map(({ type, dials, label }, index) =>
        numbered(index + 1, {
          'attendant.resourceList.{}.address': dials,
          'attendant.resourceList.{}.label': label,
          'attendant.resourceList.{}.type': type === 'park' ? 'automata' : 'normal',
        }),
      ),
    ),
  };
}

function account({ account }: Setup['ports'][number]): Values {
  return {
    'reg.{}.server.1.register': account !== undefined,
    'reg.{}.address': account?.username ?? '',
    'reg.{}.auth.userId': account?.username ?? '',
    'reg.{}.auth.password': account?.password ?? '',
    'reg.{}.displayName': account?.name ?? '',
    'reg.{}.label': account?.label ?? '',
    'reg.{}.server.1.address': account?.host ?? '',
    ...(account && {
      'reg.{}.server.1.port': account.port,
      'reg.{}.server.1.transport': { UDP: 'UDPOnly', TCP: 'TCPOnly', TLS: 'TLS' }[account.transport],
      'reg.{}.srtp.enable': account.encryptsAudio,
      'reg.{}.srtp.offer': account.encryptsAudio,
      'reg.{}.srtp.require': account.encryptsAudio,
      'reg.{}.server.1.expires': account.expires,
      'msg.mwi.{}.callBackMode': 'contact',
      'msg.mwi.{}.callBack': voicemailCode,
    }),
  };
}
