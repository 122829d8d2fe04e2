import { Button, Grid } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function Keypad({ onPress }: { onPress: (key: string) => void }): ReactElement {
  const t = useTexts();
  return (
    <Grid role="group" aria-label={t('keypad')} templateColumns="repeat(3, 1fr)" gap="2">
      {[...'123456789*0#'].map((key) => (
        <Button key={key} size="lg" fontSize="lg" onClick={() => onPress(key)}>
          {key}
        </Button>
      ))}
    </Grid>
  );
}
