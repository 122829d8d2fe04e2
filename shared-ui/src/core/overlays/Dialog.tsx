import type { ReactElement } from 'react';
import { Modal, type OverlayProps } from './Modal';

const widths = { sm: 'md', md: 'xl', lg: '4xl' };

export interface DialogProps extends OverlayProps {
  size?: keyof typeof widths;
  role?: 'dialog' | 'alertdialog';
}

/** Open for as long as it is rendered. Neither a click outside nor, once something is typed, Escape closes it. */
export function Dialog({ size = 'md', ...rest }: DialogProps): ReactElement {
  return (
    <Modal
      {...rest}
      closeOnOutsideClick={false}
      placement={{
        justifyContent: 'center',
        alignItems: { base: 'flex-end', md: 'flex-start' },
        px: { md: '6' },
        py: { md: '8dvh' },
      }}
      surface={{
        '--slide-from': '0 0.5rem',
        maxW: { md: widths[size] },
        maxH: { base: '94dvh', md: 'full' },
        borderWidth: '1px',
        borderTopRadius: 'xl',
        borderBottomRadius: { md: 'xl' },
      }}
    />
  );
}
