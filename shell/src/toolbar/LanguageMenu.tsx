import { updateOwnSettings } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import {
  IconButton,
  Menu,
  MenuChoices,
  toast,
  type Language,
  languageOptions,
} from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import { Languages } from 'lucide-react';
import type { ReactElement } from 'react';
import { preferred } from '../preferences/preferencesSlice';
import { useAppDispatch, useAppSelector } from '../store/store';
import { useTexts } from '../texts';

export function LanguageMenu(): ReactElement {
  const t = useTexts();
  const dispatch = useAppDispatch();
  const { user } = useSession();
  const current = useAppSelector(({ preferences }) => preferences.language);
  const save = useMutation(updateOwnSettings);

  const choose = (language: Language): void => {
    dispatch(preferred({ language }));
    if (user.views_until) return;
    save.mutate(
      { user_id: user.identity, body: { language } },
      { onError: () => toast.error(t('toolbar.languageNotSaved')) },
    );
  };

  return (
    <Menu trigger={<IconButton icon={Languages} label={t('preference.language')} />}>
      <MenuChoices
        label={t('preference.language')}
        options={languageOptions}
        value={current}
        onChange={choose}
      />
    </Menu>
  );
}
