import { MenuChoices } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useAppDispatch, useAppSelector } from '../store/store';
import { useTexts } from '../texts';
import { choices, preferred, type Preferences } from './preferencesSlice';

/** One preference, as a group of a menu's items. */
export function PreferenceChoices({ name }: { name: Exclude<keyof Preferences, 'language'> }): ReactElement {
  const t = useTexts();
  const dispatch = useAppDispatch();
  return (
    <MenuChoices
      label={t(`preference.${name}`)}
      options={choices[name].map((value) => ({ value, label: t(`choice.${value}`) }))}
      value={useAppSelector(({ preferences }) => preferences[name])}
      onChange={(value) => dispatch(preferred({ [name]: value }))}
    />
  );
}
