import { updateFollowMe, updateForwarding, updateLine } from '@patchbay/shared-api';
import { bypassesSwitch, showNumber } from '@patchbay/shared-api/rules';
import { lazyOverlay } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import type { Step } from './firstStep';
import type { HomeLine } from './homeLines';
import { LineSwitch } from './LineSwitch';

const DestinationDialog = lazyOverlay(async () => (await import('./DestinationDialog')).DestinationDialog);

export function LineSwitches({ line, step }: { line: HomeLine; step: Step | undefined }): ReactElement {
  const t = useTexts();
  const [asking, setAsking] = useState<'forwarding' | 'followMe'>();
  const { features, call_forwarding: forwarding, follow_me: followMe } = line;
  const ids = { customer_id: line.customer_id, line_id: line.id };
  const forwardTo = forwarding?.always;
  const followTo = followMe?.destinations.filter(({ enabled }) => enabled) ?? [];
  const isSilenced = features.do_not_disturb && line.do_not_disturb;
  const passesNothing = isSilenced || line.status === 'disabled' || line.customer_status !== 'enabled';
  const isForwarded = step
    ? Boolean(step.forwards?.[0]?.always)
    : !passesNothing && Boolean(forwarding?.always_enabled);
  const hintFor = (numbers: string[], isOverruled: boolean | undefined): string | null =>
    numbers.length === 0
      ? null
      : t(isOverruled ? 'home.overruled' : 'home.to', { numbers: numbers.map(showNumber).join(', ') });

  return (
    <>
      <LineSwitch
        label={t('home.doNotDisturb')}
        allowed={features.do_not_disturb}
        stored={line.do_not_disturb}
        save={(do_not_disturb) => updateLine.mutationFn({ ...ids, body: { do_not_disturb } })}
      />
      <LineSwitch
        label={t('home.forwarding.label')}
        hint={hintFor(forwardTo ? [forwardTo] : [], forwarding?.always_enabled && !isForwarded)}
        allowed={features.call_forwarding}
        locked={line.locked_settings?.includes('call_forwarding')}
        stored={forwarding?.always_enabled ?? false}
        ask={forwardTo ? undefined : () => setAsking('forwarding')}
        save={(always_enabled) => updateForwarding.mutationFn({ ...ids, body: { always_enabled } })}
      />
      <LineSwitch
        label={t('home.followMe.label')}
        hint={hintFor(
          followTo.map(({ phone_number }) => phone_number),
          followMe?.enabled && (passesNothing || isForwarded),
        )}
        allowed={features.follow_me}
        locked={line.locked_settings?.includes('follow_me')}
        stored={followMe?.enabled ?? false}
        ask={followTo.length > 0 ? undefined : () => setAsking('followMe')}
        save={(enabled) => updateFollowMe.mutationFn({ ...ids, body: { enabled } })}
      />
      {(['record_inbound', 'record_outbound'] as const).map((field) => (
        <LineSwitch
          key={field}
          label={t(`home.recording.${field}`)}
          hint={bypassesSwitch(line) ? t('home.recording.bypassed') : null}
          allowed={features.call_recording}
          locked={line.locked_settings?.includes('call_recording')}
          stored={line[field]}
          save={(isOn) => updateLine.mutationFn({ ...ids, body: { [field]: isOn } })}
        />
      ))}
      {asking && <DestinationDialog line={line} feature={asking} onClose={() => setAsking(undefined)} />}
    </>
  );
}
