import { bypassesSwitch } from '@patchbay/shared-api/rules';
import { Card, Notice, Stack, Text } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { LineToggle } from '../controls/LineToggle';
import type { EditorProps } from '../page/LineEditor';
import { useTexts } from '../texts';

const switches = ['record_inbound', 'record_outbound', 'announce_recording', 'record_ondemand'] as const;

export function RecordingCard({ editor }: EditorProps): ReactElement {
  const t = useTexts();
  return (
    <Card title={t('own.recording')}>
      <Stack gap="3">
        {bypassesSwitch(editor.line) && <Notice tone="warning">{t('own.bypassed')}</Notice>}
        {switches.map((name) => (
          <LineToggle
            key={name}
            editor={editor}
            name={name}
            label={t(`features.switch.${name}`)}
            hint={name === 'record_ondemand' ? t('features.onDemandHint') : undefined}
          />
        ))}
        <Text color="fg.muted">{t('own.recordingHint')}</Text>
      </Stack>
    </Card>
  );
}
