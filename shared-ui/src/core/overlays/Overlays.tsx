import type { ReactElement } from 'react';
import { ConfirmOutlet } from './confirm';
import { ToastOutlet } from './toast';

/** Where `toast` and `confirm` appear. The shell renders it once. */
export function Overlays(): ReactElement {
  return (
    <>
      <ToastOutlet />
      <ConfirmOutlet />
    </>
  );
}
