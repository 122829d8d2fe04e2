import {
  getFaxOnlyImpact,
  getLineDisablingImpact,
  getTrunkImpact,
  type PhoneLine,
} from '@patchbay/shared-api';
import { impactOf, type Confirmation } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';
import { hasVoicemail, type Mode } from './modes';

export function disablingConfirmation(t: Texts, lineId: string): Confirmation {
  return {
    title: t('info.disableTitle'),
    text: t('info.disableText'),
    impact: impactOf(getLineDisablingImpact({ ids: [lineId] }), (kind, count) =>
      t(`impact.line.${kind}`, { count }),
    ),
    confirmLabel: t('info.disable'),
    danger: true,
  };
}

/** One arrow key chooses another mode, which changes what happens to the very next call. */
export function modeConfirmation(t: Texts, { id, label, call_paths }: PhoneLine, mode: Mode): Confirmation {
  const getImpact = mode === 'fax' ? getFaxOnlyImpact : getTrunkImpact;
  const losesPaths = call_paths > 1 ? t('info.pathsLost', { paths: call_paths }) : '';
  return {
    title: t('info.modeTitle', { line: label ?? t('info.line'), mode: t(`mode.${mode}`) }),
    text: `${t(`info.modeText.${mode}`)} ${losesPaths}`.trim(),
    impact: hasVoicemail(mode)
      ? undefined
      : impactOf(getImpact({ ids: [id] }), (kind, count) => t(`impact.line.${kind}`, { count })),
    confirmLabel: t('info.changeMode'),
  };
}
