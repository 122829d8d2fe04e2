import { Button } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** The first stop of the Tab key. It is off screen until it has the focus. */
export function SkipLink({ target }: { target: string }): ReactElement {
  const t = useTexts();
  return (
    <Button
      pos="fixed"
      top="-20"
      left="2"
      zIndex="skipNav"
      _focus={{ top: '2' }}
      onClick={() => document.getElementById(target)?.focus()}
    >
      {t('navigation.skip')}
    </Button>
  );
}
