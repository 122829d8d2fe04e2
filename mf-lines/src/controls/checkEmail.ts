import { isEmail } from '@patchbay/shared-api/rules';
import type { Texts } from '../texts';

export function checkEmail(t: Texts): (entry: string) => string | undefined {
  return (entry) => (isEmail(entry) ? undefined : t('chips.notAnEmail'));
}
