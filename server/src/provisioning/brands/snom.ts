import { element, entriesOf, xmlFile, type Values } from '../formats';
import { usesVlanDiscovery, voicemailCode, type Brand, type Setup } from '../Setup';

const onOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

export const snom: Brand = {
  suffix: '{mac}.xml',
  file(name, setup) {
    const model = `snom${setup.model.toLowerCase()}`;
    if (![`${model}.htm`, `${model}-${setup.mac}.htm`, `${setup.mac}.xml`].includes(name)) return undefined;
    const written = (values: Values, idx?: number): string[] =>
      entriesOf(values).map(([key, value]) => element(key, { idx, perm: 'R' }, value));
    const accounts = setup.ports.flatMap((port) => written(account(port, setup), port.number));
    return xmlFile(
      element('settings', {}, [element('phone-settings', {}, [...written(device(setup)), ...accounts])]),
    );
  },
};

function device({ settings }: Setup): Values {
  return {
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
