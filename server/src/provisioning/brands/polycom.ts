import { element, merged, numbered, xmlFile, type Values } from '../formats';
import { usesVlanDiscovery, voicemailCode, type Brand, type Setup } from '../Setup';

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
    return xmlFile(element('PHONE', {}, [element('DEVICE', device(setup)), ...accounts]));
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
    'dialplan.digitmap': '911|*xx.T|xx.T',
    ...merged(codecs),
    'tone.dtmf.rfc2833Control': dtmf_mode === 'rfc2833',
    'tone.dtmf.viaRtp': dtmf_mode !== 'info',
    'voIpProt.SIP.dtmfViaSignaling.rfc2976': dtmf_mode === 'info',
    'nat.keepalive.interval': nat_keep_alive ? 30 : 0,
    'tcpIpApp.sntp.address': settings.ntp_server,
    'lcl.datetime.time.24HourClock': settings.time_format === '24h',
    // A `device.` setting counts only with its own `.set`.
    'device.set': 1,
    ...merged(Object.entries(stored).map(([key, value]) => ({ [key]: value, [`${key}.set`]: 1 }))),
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
