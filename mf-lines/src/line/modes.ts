import type { PhoneLine } from '@patchbay/shared-api';
import { maxCallPaths } from '@patchbay/shared-api/rules';
import type { Option } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';

export type Mode = PhoneLine['mode'];

const modes: Mode[] = ['voice_fax', 'voice', 'fax', 'sip_trunk'];

export function modeOptions(t: Texts): Option<Mode>[] {
  return modes.map((mode) => ({ value: mode, label: t(`mode.${mode}`) }));
}

export function hasVoicemail(mode: Mode): mode is 'voice_fax' | 'voice' {
  return mode === 'voice_fax' || mode === 'voice';
}

export const callPathOptions: Option[] = Array.from({ length: maxCallPaths }, (_, index) =>
  String(index + 1),
).map((count) => ({ value: count, label: count }));
