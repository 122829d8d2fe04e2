import { TextLink, useReadOnly } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { paths } from './paths';
import { useTexts } from './texts';

interface SwitchedOffProps {
  /** What the account cannot do. */
  text: string;
  /** For read-only staff, who cannot switch it on. */
  whomToAsk: string;
}

/** Says that the reseller has a feature switched off, and leads to its switch. */
export function SwitchedOff({ text, whomToAsk }: SwitchedOffProps): ReactElement {
  const t = useTexts();
  return (
    <>
      {text}{' '}
      {useReadOnly() ? (
        whomToAsk
      ) : (
        <TextLink to={paths.settings('staff')} color="inherit" textDecoration="underline">
          {t('switchOn')}
        </TextLink>
      )}
    </>
  );
}
