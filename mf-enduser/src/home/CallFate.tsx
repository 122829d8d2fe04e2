import { showNumber } from '@patchbay/shared-api/rules';
import { Text } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import type { Step } from './firstStep';

const refusals = ['do_not_disturb', 'line_disabled', 'customer_inactive'] as const;

/** What happens to a call now, whatever the switches below it suggest. */
export function CallFate({ step }: { step: Step | undefined }): ReactElement {
  const t = useTexts();
  const tell = ({ type, reason, forwards = [], exits = [] }: Step): [text: string, isExpected: boolean] => {
    const [forward] = forwards;
    if (forward) return [t('home.fate.forwarded', { number: showNumber(forward.to) }), true];
    if (exits.length > 0 || type === 'menu' || type === 'queue') return [t('home.fate.flow'), true];
    if (type === 'dial') return [t(reason === 'follow_me' ? 'home.fate.followed' : 'home.fate.rings'), true];
    if (type === 'voicemail')
      return reason === 'do_not_disturb'
        ? [t('home.fate.silenced'), false]
        : [t('home.fate.voicemail'), true];
    return [t(`home.fate.refused.${refusals.find((known) => known === reason) ?? 'other'}`), false];
  };
  const [text, isExpected] = step ? tell(step) : ['', true];
  return (
    <Text aria-live="polite" minH="8" py="1.5" color={isExpected ? 'fg.muted' : 'warning.fg'}>
      {text}
    </Text>
  );
}
