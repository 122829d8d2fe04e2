import { useSession } from '@patchbay/shared-platform';
import { IconButton, Menu, MenuSeparator } from '@patchbay/shared-ui/core';
import { SunMoon } from 'lucide-react';
import type { ReactElement } from 'react';
import { PreferenceChoices } from '../preferences/PreferenceChoices';
import { useTexts } from '../texts';

export function AppearanceMenu(): ReactElement {
  const t = useTexts();
  const isStaff = useSession().role === 'staff';
  return (
    <Menu trigger={<IconButton hideBelow="md" icon={SunMoon} label={t('toolbar.appearance')} />}>
      <PreferenceChoices name="colorMode" />
      {isStaff && (
        <>
          <MenuSeparator />
          <PreferenceChoices name="layout" />
        </>
      )}
      <MenuSeparator />
      <PreferenceChoices name="width" />
    </Menu>
  );
}
