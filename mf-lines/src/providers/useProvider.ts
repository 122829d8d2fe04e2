import { getProviders, type PhoneLine } from '@patchbay/shared-api';
import { isSetUp, type ProvidedSetting } from '@patchbay/shared-api/rules';
import { useSession } from '@patchbay/shared-platform';
import { useQuery } from '@tanstack/react-query';
import { useTexts } from './texts';

export interface Provider {
  /** Whether switching the setting on would be in vain. */
  isMissing: boolean;
  /** What the setting does, or else why it does not, and who can change that. */
  hint: string;
}

/** For the control of a line's setting that needs an outside service. Until that is known, the server's refusal stands guard. */
export function useProvider(setting: ProvidedSetting, line: PhoneLine): Provider {
  const t = useTexts();
  const isStaff = useSession().role === 'staff';
  const state = useQuery(getProviders()).data?.[setting];
  if (state && !isSetUp(state))
    return {
      isMissing: true,
      hint: isStaff ? t(state === 'needs_sender' ? 'needsSender' : `setUp.${setting}`) : t('notOffered'),
    };

  const isWaiting = !isStaff && line.unconfirmed_settings.includes(setting);
  const sentences = [
    isStaff && t(`does.${setting}`),
    isWaiting && t('unconfirmed.ofProvider'),
    state === 'simulated' && t('simulated'),
  ];
  return { isMissing: false, hint: sentences.filter(Boolean).join(' ') };
}
