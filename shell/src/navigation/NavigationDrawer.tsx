import { useSession } from '@patchbay/shared-platform';
import { SidePanel } from '@patchbay/shared-ui/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { VerticalNavigation } from './VerticalNavigation';

/** The whole navigation on a phone, behind the button that `children` gives. */
export function NavigationDrawer({ children }: { children: (open: () => void) => ReactNode }): ReactElement {
  const { user } = useSession();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      {children(() => setOpen(true))}
      {isOpen && (
        <SidePanel side="start" title={user.wlname} onClose={close}>
          <VerticalNavigation onNavigate={close} />
        </SidePanel>
      )}
    </>
  );
}
