import { officeCodes } from '@patchbay/shared-api/rules';
import { twoDigits, type Change, type Clock } from '../clock';
import { element, entriesOf, merged, numbered, xmlFile, type Values } from '../formats';
import {
  pick,
  urgentCodes,
  usesVlanDiscovery,
  voicemailCode,
  type Brand,
  type Key,
  type Setup,
} from '../Setup';

const codecNames: Partial<Record<string, string>> = {
  PCMU: 'G711u',
  PCMA: 'G711a',
  G729: 'G729a',
  G722: 'G722',
};
const suffix = '$MA.xml';

/** Its own star codes that are the same as the office's, or that begin one. */
const clashingCodes = [
  'CWCID_Deact',
  'Dist_Ring_Deact',
  'CW_Act',
  'CW_Deact',
  'Call_Back_Act',
  'Block_ANC_Act',
  'Blind_Transfer',
  'Modem_Line_Toggle',
];

/** An adapter decides for each line whether it keeps *72 and *73 to itself, and whether it encrypts. */
function adapterLine({ account }: Setup['ports'][number]): Values {
  return { 'Cfwd_All_Serv_{}_': 'No', 'Secure_Call_Setting_{}_': yesNo(account?.encryptsAudio) };
}

const yesNo = (isOn: unknown): string | undefined => (isOn === undefined ? undefined : isOn ? 'Yes' : 'No');

export const cisco: Brand = {
  suffix,
  encryptsAllOrNone: isDeskPhone,
  file(name, setup) {
    // The second is what a device asks for as it comes from the factory.
    if (![`${setup.mac}.xml`, `${setup.model.toLowerCase()}.cfg`].includes(name)) return undefined;
    const isPhone = isDeskPhone(setup);
    const ports = setup.ports.map((port) =>
      numbered(port.number, { ...account(port), ...(isPhone ? lineKey(port) : adapterLine(port)) }),
    );
    const values = merged([
      device(setup),
      time(setup.clock),
      isPhone ? phone(setup) : {},
      ...ports,
      ...setup.keys.map((key) => numbered(key.number, extendedFunction(key))),
    ]);
    return xmlFile(
      element(
        'flat-profile',
        {},
        entriesOf(values).map(([key, value]) => element(key, {}, value)),
      ),
    );
  },
};

function isDeskPhone({ settings }: Setup): boolean {
  return 'time_format' in settings;
}

function device({ url, settings }: Setup): Values {
  return {
    Profile_Rule: url + suffix,
    Resync_From_SIP: 'Yes',
    // Its own way of exchanging keys is known to no switch.
    SRTP_Method: 's-descriptor',
    Primary_NTP_Server: settings.ntp_server,
    STUN_Enable: yesNo(settings.stun_server !== ''),
    STUN_Server: settings.stun_server,
    ...Object.fromEntries(clashingCodes.map((code) => [`${code}_Code`, ''])),
  };
}

function time({ offset, summer }: Clock): Values {
  // The weekday on or after a day of the month, or with -1 the last.
  const when = ({ month, week, weekday, hour }: Change): string =>
    `${month}/${week === 5 ? -1 : 7 * week - 6}/${weekday}/${hour}:0:0`;
  const [hours, minutes] = [Math.floor(Math.abs(offset) / 60), Math.abs(offset) % 60].map(twoDigits);
  return {
    Time_Zone: offset === 0 ? 'GMT' : `GMT${offset < 0 ? '-' : '+'}${hours}:${minutes}`,
    Ignore_DHCP_Time_Offset: 'Yes',
    Daylight_Saving_Time_Enable: yesNo(summer !== undefined),
    Daylight_Saving_Time_Rule: summer
      ? `start=${when(summer.start)};end=${when(summer.end)};save=${Math.round(summer.adds / 60)}`
      : '',
  };
}

/** A park key shows its slot and takes the call from it. To park, the user presses Transfer first. */
function extendedFunction({ type, port, dials, label }: Key): Values {
  if (!dials) return { 'Extended_Function_{}_': '' };
  const does = type === 'speed_dial' ? 'sd;ext' : `sd+blf${type === 'lamp' ? '+cp' : ''};sub`;
  // It would take a semicolon for the next argument, and a dollar sign for a macro.
  const name = label.replace(/[;$]/g, ' ');
  return {
    'Extended_Function_{}_': `fnc=${does}=${dials}@$PROXY;nme=${name};vid=${port}`,
    'Short_Name_{}_': name,
  };
}

function phone({ settings, ports }: Setup): Values {
  return {
    // It would otherwise keep *72 and *73 to itself.
    Cfwd_All_Serv: 'No',
    Secure_Call_Setting: yesNo(ports.some(({ account }) => account?.encryptsAudio)),
    Voice_Mail_Number: voicemailCode,
    // The switch asks for it on a call to a virtual number, by the name that an adapter has for its second cadence.
    Ring2: 'n=Bellcore-r2;w=3;c=2',
    Server_Type: 'Asterisk',
    Call_Pickup_Code: officeCodes.pickUp,
    Attendant_Console_Call_Pickup_Code: officeCodes.pickUp,
    Time_Format: settings.time_format === '24h' ? '24hr' : '12hr',
    'Enable_LLDP-MED': yesNo(usesVlanDiscovery(settings, 'lldp')),
    Enable_CDP: yesNo(usesVlanDiscovery(settings, 'cdp')),
  };
}

/** Unless told which account it is, every key calls as the first. */
function lineKey({ number, account }: Setup['ports'][number]): Values {
  return { 'Extension_{}_': account ? number : 'Disabled', 'Short_Name_{}_': account?.label ?? '' };
}

function account({ account, settings }: Setup['ports'][number]): Values {
  const identity = {
    'Line_Enable_{}_': yesNo(account !== undefined),
    'Register_{}_': yesNo(account !== undefined),
    'Proxy_{}_': account ? `${account.host}:${account.port}` : '',
    'Display_Name_{}_': account?.name ?? '',
    'User_ID_{}_': account?.username ?? '',
    'Auth_ID_{}_': account?.username ?? '',
    'Password_{}_': account?.password ?? '',
  };
  if (!account) return identity;
  const [first, second = 'Unspecified', third = 'Unspecified'] = account.codecs.flatMap(
    (codec) => codecNames[codec] ?? [],
  );
  return {
    ...identity,
    'Use_Auth_ID_{}_': 'Yes',
    'SIP_Transport_{}_': account.transport,
    'Register_Expires_{}_': account.expires,
    // The switch cannot answer a challenge.
    'Auth_Resync-Reboot_{}_': 'No',
    'Dial_Plan_{}_': `(${urgentCodes.map((code) => `${code}S0`).join('|')}|*xx.|**xx.|xx.)`,
    'Preferred_Codec_{}_': first,
    'Second_Preferred_Codec_{}_': second,
    'Third_Preferred_Codec_{}_': third,
    'Use_Pref_Codec_Only_{}_': yesNo(account.codecs.length === 1),
    'G729a_Enable_{}_': yesNo(account.codecs.includes('G729')),
    'G722_Enable_{}_': yesNo(account.codecs.includes('G722')),
    'DTMF_Tx_Method_{}_': pick(settings.dtmf_mode, { rfc2833: 'AVT', info: 'INFO', inband: 'InBand' }),
    'NAT_Keep_Alive_Enable_{}_': yesNo(settings.nat_keep_alive),
    'FAX_Enable_T38_{}_': pick(settings.fax_mode, { t38: 'Yes', passthrough: 'No' }),
    'Echo_Canc_Enable_{}_': yesNo(settings.echo_cancellation),
  };
}
