import type { ReactElement } from 'react';
import { Modal, type OverlayProps } from './Modal';

export interface SidePanelProps extends OverlayProps {
  /** Details open at the end; a narrow panel at the start is for navigation. */
  side?: 'start' | 'end';
}

/** Open for as long as it is rendered. Keep what it shows in the URL, with `useSearchParam`. */
export function SidePanel({ side = 'end', ...rest }: SidePanelProps): ReactElement {
  const surface =
    side === 'end'
      ? { '--slide-from': '2rem 0', maxW: 'lg', borderStartWidth: '1px' }
      : { '--slide-from': '-2rem 0', maxW: '18rem', borderEndWidth: '1px' };
  return (
    <Modal {...rest} closeOnOutsideClick placement={{ justifyContent: `flex-${side}` }} surface={surface} />
  );
}
