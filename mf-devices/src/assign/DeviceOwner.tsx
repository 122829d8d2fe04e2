import type { Device } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Button, Flex, TextLink } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { UnassignButton } from '../edit/UnassignButton';
import { useTexts } from '../texts';
import { ChooseCustomerDialog } from './ChooseCustomerDialog';

export function DeviceOwner({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  const [isChoosing, setChoosing] = useState(false);
  const { customer_id, customer_name } = device;
  return (
    <Flex align="baseline" wrap="wrap" gap="2">
      {customer_id && (
        <TextLink to={paths.customer(customer_id)} me="auto">
          {customer_name}
        </TextLink>
      )}
      <Flex gap="2">
        <Button writes size="sm" onClick={() => setChoosing(true)}>
          {customer_id ? t('assign.move') : t('assign.toCustomer')}
        </Button>
        {customer_id && <UnassignButton size="sm" device={device} />}
      </Flex>
      {isChoosing && <ChooseCustomerDialog device={device} onClose={() => setChoosing(false)} />}
    </Flex>
  );
}
