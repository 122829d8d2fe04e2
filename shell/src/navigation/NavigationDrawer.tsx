import { useSession } from '@patchbay/shared-platform';
import { IconButton, SidePanel } from '@patchbay/shared-ui/core';
import { Menu } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { VerticalNavigation } from './VerticalNavigation';

/** The vertical navigation on a phone, behind a button. */
export function NavigationDrawer(): ReactElement {
  const t = useTexts();
  const { user } = useSession();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton
        hideFrom="md"
        ms="-2"
        icon={Menu}
        label={t('navigation.open')}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <SidePanel side="start" title={user.wlname} onClose={close}>
          <VerticalNavigation onNavigate={close} />
        </SidePanel>
      )}
    </>
  );
}
