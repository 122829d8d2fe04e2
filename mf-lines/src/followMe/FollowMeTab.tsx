import { lineLimits } from '@patchbay/shared-api/rules';
import { Card, Notice, Stack, type InPlaceField } from '@patchbay/shared-ui/core';
import { FieldRow } from '@patchbay/shared-ui/forms';
import type { ReactNode } from 'react';
import { Choice } from '../controls/Choice';
import { Toggle } from '../controls/Toggle';
import type { EditorProps } from '../page/LineEditor';
import { useTexts } from '../texts';
import { Destinations } from './Destinations';
import { Ending } from './Ending';
import { followMeChange, type FollowMeChanges } from './followMeChange';
import { ringTimes } from './ringTimes';

const callerIds = ['caller', 'line'] as const;

export function FollowMeTab({ editor }: EditorProps): ReactNode {
  const t = useTexts();
  const followMe = editor.line.follow_me;
  if (!followMe) return null;
  const change = (body: FollowMeChanges, field?: InPlaceField): void =>
    void editor.autoSave(followMeChange(t, { editor, followMe }, body, field));

  const { features, call_forwarding } = editor.line;
  const isOverruled = followMe.enabled && features.call_forwarding && call_forwarding?.always_enabled;

  return (
    <>
      {isOverruled && <Notice tone="warning">{t('followMe.overruled')}</Notice>}
      <Card
        title={t('followMe.title')}
        actions={
          <Toggle
            label={t('followMe.enable')}
            checked={followMe.enabled}
            onChange={(enabled) => change({ enabled })}
          />
        }
      >
        <Stack gap="4">
          <FieldRow>
            <Choice
              label={t('followMe.initialRing')}
              options={ringTimes(t, lineLimits.initialRing)}
              value={String(followMe.line_initial_ring)}
              onChange={(seconds, field) => change({ line_initial_ring: Number(seconds) }, field)}
            />
            <Choice
              label={t('followMe.callerId')}
              options={callerIds.map((value) => ({ value, label: t(`followMe.callerIds.${value}`) }))}
              value={followMe.caller_id_mode}
              onChange={(caller_id_mode, field) => change({ caller_id_mode }, field)}
            />
          </FieldRow>
          <FieldRow>
            <Toggle
              label={t('followMe.alwaysRing')}
              checked={followMe.line_always_ring}
              onChange={(line_always_ring) => change({ line_always_ring })}
            />
            <Toggle
              label={t('followMe.ignoreBusy')}
              checked={followMe.ignore_busy}
              onChange={(ignore_busy) => change({ ignore_busy })}
            />
          </FieldRow>
          <Ending editor={editor} followMe={followMe} />
        </Stack>
      </Card>
      <Destinations editor={editor} followMe={followMe} />
    </>
  );
}
