import { cpSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readIfThere, writeWhole } from '../files';
import { journalFormat, journalName } from '../outbox/journalLines';
import type { Settings } from '../settings';
import { browserListener, publicCandidates } from './browsers';
import { featureMap, features } from './features';
import { holdMusic } from './holdMusic';
import { section } from './ini';
import type { Links } from './links';
import { modules } from './modules';
import { hasModule, type Program } from './program';
import { alertVariables, tones } from './ringing';
import { blockList, sipConfiguration, type SipSettings } from './sipConfiguration';
import { storeMapping } from './SipStore';

/** Asterisk complains of each that is missing, and needs nothing from it. */
const emptyFiles = 'ccss minivm res_fax'.split(' ');

/** Asterisk would make dozens of these for each call, and nothing reads them. */
const unreadMessages = ['agi_exec_start_type', 'agi_exec_end_type'];
const unreadEvents =
  `Newchannel Newexten Newstate NewCallerid NewConnectedLine VarSet Hangup HangupRequest SoftHangupRequest
  HangupHandlerPush HangupHandlerRun DialBegin DialState DialEnd BridgeCreate BridgeEnter BridgeLeave BridgeDestroy
  DeviceStateChange ExtensionStatus Hold Unhold MusicOnHoldStart MusicOnHoldStop LocalBridge RTCPSent RTCPReceived ChallengeSent`.split(
    /\s+/,
  );

const ownFolders =
  'astvarlibdir astdbdir astkeydir astagidir astcachedir astspooldir astrundir astlogdir'.split(' ');

export function mainFile(folder: string): string {
  return join(folder, 'etc/asterisk.conf');
}

/** All but the accounts, which the portal gives. Returns the names of the files that differ from what was there. */
export function writeConfiguration(
  settings: SipSettings & Pick<Settings, 'folder'>,
  program: Program,
  links: Links,
): string[] {
  const { folder } = settings;
  const files = {
    ...Object.fromEntries(emptyFiles.map((name) => [name, '[general]\n'])),
    acl: blockList([]),
    // Asterisk would otherwise keep *8 from the agent.
    features: section('general', { pickupexten: 'unused' }) + featureMap,
    musiconhold:
      section('default', { mode: 'playlist', entry: join(folder, 'hold') }) + '#tryinclude music.conf\n',
    // Each customer's lot is made from this one when it first parks a call.
    res_parking:
      section('general', { parkeddynamic: true }) +
      section('default', { parkpos: '1-9', context: 'nowhere' }),
    // The module declines to load without an entry.
    pjsip_notify: section('unused', { Event: 'none' }),
    pjproject: '',
    stasis: section('declined_message_types', { decline: unreadMessages }),
    asterisk:
      section('directories', {
        astetcdir: join(folder, 'etc'),
        astmoddir: program.modules,
        astdatadir: program.data,
        ...Object.fromEntries(ownFolders.map((name) => [name, folder])),
      }) +
      section('options', {
        systemname: links.name,
        defaultlanguage: program.voices.en,
        transmit_silence: true,
      }),
    modules: section('modules', {
      autoload: false,
      load: modules.filter((name) => hasModule(program, name)).map((name) => `${name}.so`),
    }),
    logger:
      section('general', { queue_log: false }) +
      section('logfiles', { 'asterisk.log': 'notice,warning,error' }),
    manager:
      section('general', {
        enabled: true,
        bindaddr: '127.0.0.1',
        port: links.managerPort,
        disabledevents: unreadEvents.join(),
      }) +
      section('agent', {
        secret: links.secret,
        read: 'system,call,user,security',
        write: 'system,call,originate,reporting,config',
      }),
    pjsip: sipConfiguration(settings),
    sorcery: storeMapping,
    http: browserListener(settings),
    rtp:
      section('general', { rtpstart: 10_000, rtpend: 20_000, icesupport: true }) + publicCandidates(settings),
    udptl: section('general', { udptlstart: 4000, udptlend: 4999 }),
    extensions:
      section('globals', {
        PB_AGENT: `agi://127.0.0.1:${links.agentPort}/${links.secret}`,
        // Without it, a party that is transferred would dial as its own account.
        TRANSFER_CONTEXT: 'transferred',
        DYNAMIC_FEATURES: features.anchored,
        ...alertVariables,
        PB_HAS_TRUNK: settings.trunk !== undefined,
      }) + readFileSync(join(shipped(), 'extensions.conf'), 'utf8'),
    cdr: section('general', { enable: false }),
    cel: section('general', { enable: true, events: 'ANSWER,HANGUP,USER_DEFINED' }),
    cel_custom: section('mappings', { [join(folder, journalName)]: journalFormat }),
    confbridge:
      section('default_bridge', {
        type: 'bridge',
        language: program.voices.en,
        record_file_timestamp: false,
      }) +
      section('default_user', { type: 'user' }) +
      section('default_menu', { type: 'menu', '*1': 'toggle_mute' }),
    indications:
      section('general', { country: 'us' }) +
      section('us', {
        description: 'North America',
        ringcadence: '2000,4000',
        ...tones,
        busy: '480+620/500,0/500',
        congestion: '480+620/250,0/250',
      }),
  };
  if (!existsSync(join(folder, 'hold.sln'))) writeWhole(join(folder, 'hold.sln'), holdMusic());
  cpSync(join(shipped(), 'sounds'), join(folder, 'prompts'), { recursive: true });
  const pathOf = (name: string): string => join(folder, 'etc', `${name}.conf`);
  const changed = Object.entries(files).filter(([name, content]) => content !== readIfThere(pathOf(name)));
  for (const [name, content] of changed) writeWhole(pathOf(name), content);
  return changed.map(([name]) => name);
}

/** From the package's root, which is one folder up from the bundle and two from this file. */
export function shipped(folder = dirname(fileURLToPath(import.meta.url))): string {
  return join(
    folder,
    existsSync(join(folder, '../asterisk/extensions.conf')) ? '../asterisk' : '../../asterisk',
  );
}
