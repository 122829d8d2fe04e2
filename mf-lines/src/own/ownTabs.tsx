import type { MemberFeature } from '@patchbay/shared-api/rules';
import { Card, Notice, Stack, type Tab } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { BlockingTab } from '../blocking/BlockingTab';
import { LineToggle } from '../controls/LineToggle';
import { FollowMeTab } from '../followMe/FollowMeTab';
import { ForwardingTab } from '../forwarding/ForwardingTab';
import type { LineEditor } from '../page/LineEditor';
import { SpeedDialTab } from '../speedDial/SpeedDialTab';
import type { Texts } from '../texts';
import { VoicemailTab } from '../voicemail/VoicemailTab';
import { RecordingCard } from './RecordingCard';

/** Staff may prepare a feature that a line is not allowed. Its user may not, and so is only told. */
export function ownTabs(t: Texts, editor: LineEditor): Tab[] {
  const { features, locked_settings } = editor.line;
  const ifAllowed = (feature: MemberFeature, content: ReactNode): ReactNode => {
    const named = { feature: t(`feature.${feature}`) };
    if (!features[feature]) return <Notice>{t('own.notIncluded', named)}</Notice>;
    return locked_settings?.includes(feature) ? <Notice>{t('own.locked', named)}</Notice> : content;
  };
  const tab = (key: string, label: string, content: ReactNode): Tab => ({
    key,
    label,
    content: (
      <Stack gap="4" maxW="4xl">
        {content}
      </Stack>
    ),
  });

  return [
    tab('forwarding', t('forwarding.title'), ifAllowed('call_forwarding', <ForwardingTab editor={editor} />)),
    tab('follow-me', t('followMe.title'), ifAllowed('follow_me', <FollowMeTab editor={editor} />)),
    tab('voicemail', t('voicemail.title'), ifAllowed('voicemail', <VoicemailTab editor={editor} />)),
    tab(
      'blocking',
      t('blocking.title'),
      <>
        {features.do_not_disturb && (
          <Card title={t('features.switch.do_not_disturb')}>
            <LineToggle
              editor={editor}
              name="do_not_disturb"
              label={t('features.switch.do_not_disturb')}
              hint={t('own.doNotDisturbHint')}
            />
          </Card>
        )}
        {ifAllowed('call_blocking', <BlockingTab editor={editor} />)}
        {ifAllowed(
          'block_anonymous',
          <Card title={t('own.anonymous')}>
            <LineToggle
              editor={editor}
              name="block_anonymous"
              label={t('features.switch.block_anonymous')}
              hint={t('own.anonymousHint')}
            />
          </Card>,
        )}
      </>,
    ),
    tab('recording', t('own.recording'), ifAllowed('call_recording', <RecordingCard editor={editor} />)),
    tab('speed-dial', t('speedDial.title'), ifAllowed('speed_dial', <SpeedDialTab editor={editor} />)),
  ];
}
