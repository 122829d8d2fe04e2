import { deleteTaxExemption, getBillingSettings, listTaxExemptions } from '@patchbay/shared-api';
import type { SlotProps } from '@patchbay/shared-platform';
import {
  Box,
  Button,
  Card,
  Flex,
  IconButton,
  QueryView,
  Stack,
  Text,
  useAction,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ExemptionDialog } from './dialogs';
import { useTexts } from './texts';

export function CustomerExemptions({ customerId }: SlotProps['customer.section/v1']): ReactElement | null {
  const t = useTexts();
  const isOn = Boolean(useQuery(getBillingSettings()).data?.starts_at);
  const exemptions = useQuery({
    ...listTaxExemptions({ customer_id: customerId, limit: 100 }),
    enabled: isOn,
  });
  const removal = useAction(deleteTaxExemption);
  const [isAdding, setAdding] = useState(false);
  if (!isOn) return null;
  const remove = (exemption_id: string, title: string): void => {
    const confirmation = {
      title,
      text: t('exemptions.removeText'),
      confirmLabel: t('deleteLabel'),
      danger: true,
    };
    void removal.run({ exemption_id }, { confirmation });
  };
  return (
    <Card
      title={t('exemptions.title')}
      actions={
        <Button writes size="sm" icon={Plus} onClick={() => setAdding(true)}>
          {t('exemptions.add')}
        </Button>
      }
    >
      <QueryView query={exemptions}>
        {({ data }) => (
          <Stack gap="3">
            {data.length === 0 && <Text color="fg.muted">{t('exemptions.none')}</Text>}
            {data.map(({ id, authority, reference }) => {
              const label = t('delete', { name: reference });
              return (
                <Flex key={id} gap="3" align="center">
                  <Box flex="1" minW="0" overflowWrap="anywhere">
                    <Text fontWeight="medium">{authority ?? t('exemptions.all')}</Text>
                    <Text color="fg.muted">{reference}</Text>
                  </Box>
                  <IconButton
                    writes
                    size="sm"
                    icon={Trash2}
                    label={label}
                    onClick={() => remove(id, label)}
                  />
                </Flex>
              );
            })}
          </Stack>
        )}
      </QueryView>
      {isAdding && <ExemptionDialog customerId={customerId} onClose={() => setAdding(false)} />}
    </Card>
  );
}
