import { lineLimits } from '@patchbay/shared-api/rules';
import type { Option } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';

export function ringTimes(t: Texts, longest: number): Option[] {
  const times = Array.from(
    { length: longest / lineLimits.ringStep + 1 },
    (_, step) => step * lineLimits.ringStep,
  );
  return times.map((seconds) => ({ value: String(seconds), label: t('followMe.seconds', { seconds }) }));
}
