import { officeCodes } from '@patchbay/shared-api/rules';
import { twoDigits, type Change } from '../clock';
import { element, entriesOf, xmlFile, type Values } from '../formats';
import { urgentCodes, usesVlanDiscovery, voicemailCode, type Brand, type Key, type Setup } from '../Setup';

const onOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

export const snom: Brand = {
  suffix: '{mac}.xml',
  file(name, setup) {
    const model = `snom${setup.model.toLowerCase()}`;
    if (![`${model}.htm`, `${model}-${setup.mac}.htm`, `${setup.mac}.xml`].includes(name)) return undefined;
    const written = (values: Values, idx?: number): string[] =>
      entriesOf(values).map(([key, value]) => element(key, { idx, perm: 'R' }, value));
    const accounts = setup.ports.flatMap((port) => written(account(port, setup), port.number));
    const keys = setup.keys.length > 0 ? [element('functionKeys', {}, setup.keys.map(functionKey))] : [];
    return xmlFile(
      element('settings', {}, [
        element('phone-settings', {}, [...written(device(setup)), ...accounts]),
        ...keys,
      ]),
    );
  },
};

function functionKey({ number, type, port, dials, label }: Key): string {
  const does = {
    line: 'line',
    lamp: `blf ${dials}|${officeCodes.pickUp}`,
    park: `orbit ${dials}`,
    speed_dial: `speed ${dials}`,
    blank: 'none',
  }[type];
  return element('fkey', { idx: number - 1, context: port, label, perm: 'R' }, does);
}

function device({ settings, clock: { offset, summer } }: Setup): Values {
  const when = ({ month, week, weekday, hour }: Change): string =>
    `${[month, week, weekday].map(twoDigits).join('.')} ${twoDigits(hour)}:00:00`;
  return {
    // A named zone would override the next two.
    timezone: '',
    utc_offset: offset * 60,
    dst: summer ? `${summer.adds * 60} ${when(summer.start)} ${when(summer.end)}` : '',
    ntp_server: settings.ntp_server || undefined,
    time_24_format: onOff(settings.time_format === '24h'),
    lldp_enable: onOff(usesVlanDiscovery(settings, 'lldp')),
  };
}

function account({ account, settings }: Setup['ports'][number], setup: Setup): Values {
  const server = account && `${account.host}:${account.port}`;
  return {
    user_active: onOff(account !== undefined),
    user_realname: account?.name ?? '',
    user_name: account?.username ?? '',
    user_pname: account?.username ?? '',
    user_pass: account?.password ?? '',
    user_host: server ?? '',
    ...(account && {
      user_idle_text: account.label,
      user_outbound: `${server};transport=${account.transport.toLowerCase()}`,
      user_srtp: onOff(account.encryptsAudio),
      user_savp: account.encryptsAudio ? 'mandatory' : 'off',
      user_expiry: account.expires,
      user_dp_str: `!^(${urgentCodes.join('|')})$!sip:\\1@\\d!d`,
      user_mailbox: voicemailCode,
      // With no telephone-event on offer, tones stay in the audio.
      codec_priority_list: [
        ...account.codecs,
        ...(settings.dtmf_mode === 'inband' ? [] : ['telephone-event']),
      ]
        .join(',')
        .toLowerCase(),
      user_dtmf_info: settings.dtmf_mode === 'info' ? 'sip_info_only' : 'off',
      keepalive_interval: settings.nat_keep_alive ? 30 : '',
      stun_server: setup.settings.stun_server,
    }),
  };
}
