import type { PhoneLine } from '@patchbay/shared-api';
import { Button, Labelled, Select, Stack, Text } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { phone, usePhone } from '../phone/Phone';
import { useTexts } from '../texts';

export function TurnOn({ lines }: { lines: PhoneLine[] }): ReactElement {
  const t = useTexts();
  const [lineId, setLineId] = useState(usePhone().lineId ?? lines[0]?.id);
  const options = lines.map(({ id, label }) => ({ value: id, label: label ?? t('noNumber') }));
  return (
    <Stack gap="4">
      <Text>{t('introduction')}</Text>
      {lines.length > 1 && (
        <Labelled label={t('line')}>
          {(control) => (
            <Select
              {...control}
              options={options}
              value={lineId}
              onChange={({ target }) => setLineId(target.value)}
            />
          )}
        </Labelled>
      )}
      <Button
        variant="primary"
        size="lg"
        disabled={!lineId}
        onClick={() => lineId && void phone.turnOn(lineId)}
      >
        {t('turnOn')}
      </Button>
    </Stack>
  );
}
