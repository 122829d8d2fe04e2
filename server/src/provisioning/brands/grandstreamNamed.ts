// The GXP21xx phones, which take settings by name.
import { officeCodes } from '@patchbay/shared-api/rules';
import { keypadOf } from '../../devices/keys/keypads';
import { posixZone } from '../clock';
import { merged, numbered, type Values } from '../formats';
import { usesVlanDiscovery, voicemailCode, type Key, type Setup } from '../Setup';
import { dialPlan } from './grandstreamDialPlan';

const codecNames: Partial<Record<string, string>> = { G729: 'G.729A/B', G722: 'G.722', ILBC: 'iLBC' };
const choices = 8;

const yesNo = (isOn: boolean): string => (isOn ? 'Yes' : 'No');

export function namedSettings(setup: Setup): Values[] {
  const { model, settings, clock, ports, keys } = setup;
  return [
    {
      'dateTime.ntp.server.1': settings.ntp_server || undefined,
      'dateTime.format.time': settings.time_format === '24h' ? '24Hour' : '12Hour',
      'dateTime.timezone': 'customize',
      'dateTime.timezone.custom': posixZone(clock),
      'dateTime.override.dhcp.allowOption2': 'No',
      'call.transfer.modeViaVpk': keys.length > 0 ? 'BlindTransfer' : undefined,
      'network.stunServer': settings.stun_server,
      'network.lldp.enable': yesNo(usesVlanDiscovery(settings, 'lldp')),
      'network.cdp': yesNo(usesVlanDiscovery(settings, 'cdp')),
      'network.dhcp.enableVlan': yesNo(usesVlanDiscovery(settings, 'dhcp')),
    },
    ...ports.map((port) => numbered(port.number, account(port, setup))),
    ...keys.map((key) => programmableKey(key, keypadOf(model).isSeparate)),
  ];
}

function programmableKey({ number, type, port, dials, label }: Key, isSeparate: boolean): Values {
  const key = `pks.${isSeparate ? 'mpk' : 'vpk'}.${number}`;
  return {
    [`${key}.keyMode`]: { line: 'Line', lamp: 'BLF', park: 'BLF', speed_dial: 'SpeedDial', blank: 'None' }[
      type
    ],
    [`${key}.account`]: isSeparate ? `Account${port}` : port - 1,
    [`${key}.description`]: label,
    [`${key}.value`]: dials,
  };
}

function account({ account, settings }: Setup['ports'][number], setup: Setup): Values {
  const identity = {
    'account.{}.enable': yesNo(account !== undefined),
    'account.{}.name': account?.label ?? '',
    'account.{}.sip.server.1.address': account ? `${account.host}:${account.port}` : '',
    'account.{}.sip.userid': account?.username ?? '',
    'account.{}.sip.subscriber.userid': account?.username ?? '',
    'account.{}.sip.subscriber.password': account?.password ?? '',
    'account.{}.sip.subscriber.name': account?.name ?? '',
  };
  if (!account) return identity;
  const codecs = Array.from({ length: choices }, (_, index) => {
    // A choice that was left out would keep a codec that has been switched off.
    const codec = account.codecs[index] ?? account.codecs.at(-1) ?? '';
    return { [`account.{}.codec.choice.${index + 1}`]: codecNames[codec] ?? codec };
  });
  return {
    ...identity,
    'account.{}.sip.transport': account.transport === 'TLS' ? 'TlsOrTcp' : account.transport,
    'account.{}.audio.srtpMode': account.encryptsAudio ? 'EnabledAndForced' : 'Disabled',
    'account.{}.sip.registerExpiration': Math.ceil(account.expires / 60),
    'account.{}.sip.voicemail.number': voicemailCode,
    'account.{}.call.dialplan': dialPlan,
    'account.{}.sip.blf.callPickup.prefix': officeCodes.pickUp,
    // It would otherwise keep *72 and *73 to itself.
    'account.{}.featureCodes.callFeatures': 'No',
    ...merged(codecs),
    'account.{}.dtmf.sendInAudio': yesNo(settings.dtmf_mode === 'inband'),
    'account.{}.dtmf.sendInRtp': yesNo(settings.dtmf_mode === 'rfc2833'),
    'account.{}.dtmf.sendInSip': yesNo(settings.dtmf_mode === 'info'),
    'account.{}.network.natTraversal': setup.settings.stun_server
      ? 'STUN'
      : settings.nat_keep_alive
        ? 'KeepAlive'
        : 'No',
  };
}
