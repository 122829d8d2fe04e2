import type { ConfirmedSetting, Feature } from '@patchbay/shared-api/rules';
import { Notice, Stack, type Tab } from '@patchbay/shared-ui/core';
import type { ComponentType } from 'react';
import { AdvancedTab } from '../advanced/AdvancedTab';
import { BlockingTab } from '../blocking/BlockingTab';
import { FaxTab } from '../fax/FaxTab';
import { FeaturesTab } from '../features/FeaturesTab';
import { FollowMeTab } from '../followMe/FollowMeTab';
import { ForwardingTab } from '../forwarding/ForwardingTab';
import { InfoTab } from '../info/InfoTab';
import { NumbersTab } from '../numbers/NumbersTab';
import { UnconfirmedNotices } from '../providers/UnconfirmedNotices';
import { SpeedDialTab } from '../speedDial/SpeedDialTab';
import type { Texts } from '../texts';
import { VoicemailTab } from '../voicemail/VoicemailTab';
import type { EditorProps, LineEditor } from './LineEditor';

/** By tab, the settings whose controls it has. */
const confirmedOn: Partial<Record<string, ConfirmedSetting[]>> = {
  advanced: ['media_bypass'],
  faxing: ['email_to_fax'],
  voicemail: ['sms', 'transcription'],
  features: ['e911_update', 'sms'],
};

export function lineTabs(t: Texts, editor: LineEditor): Tab[] {
  const tab = (key: string, label: string, Content: ComponentType<EditorProps>, feature?: Feature): Tab => ({
    key,
    label,
    content: (
      <Stack gap="4" maxW="4xl">
        {feature && !editor.line.features[feature] && <Notice tone="warning">{t('page.notAllowed')}</Notice>}
        <UnconfirmedNotices line={editor.line} settings={confirmedOn[key] ?? []} />
        <Content editor={editor} />
      </Stack>
    ),
  });
  return [
    { key: 'info', label: t('info.title'), content: <InfoTab editor={editor} /> },
    tab('numbers', t('numbers.title'), NumbersTab),
    tab('advanced', t('advanced.title'), AdvancedTab),
    tab('faxing', t('fax.title'), FaxTab),
    tab('voicemail', t('voicemail.title'), VoicemailTab, 'voicemail'),
    tab('features', t('features.title'), FeaturesTab),
    tab('forwarding', t('forwarding.title'), ForwardingTab, 'call_forwarding'),
    tab('blocking', t('blocking.title'), BlockingTab, 'call_blocking'),
    tab('follow-me', t('followMe.title'), FollowMeTab, 'follow_me'),
    tab('speed-dial', t('speedDial.title'), SpeedDialTab, 'speed_dial'),
  ];
}
