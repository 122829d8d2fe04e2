import { getNumber } from '@patchbay/shared-api';
import type { SlotProps } from '@patchbay/shared-platform';
import {
  Box,
  Button,
  Flex,
  Input,
  lazyOverlay,
  QueryView,
  Stack,
  useDebounced,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { NumberGroup } from './NumberGroup';
import { useNumberSearch } from './useNumberSearch';

const BuyNumberDialog = lazyOverlay(async () => (await import('../buy/BuyNumberDialog')).BuyNumberDialog);

const debounceMs = 300;

export function NumberPicker({
  customerId,
  numberId,
  onChange,
}: SlotProps['number.picker/v1']): ReactElement {
  const t = useTexts();
  const choice = { radioName: useId(), numberId, onChange };
  const [text, setText] = useState('');
  const [isBuying, setBuying] = useState(false);
  const q = useDebounced(text.trim(), debounceMs);
  // Sorted so that primary numbers, which cannot be chosen, come last.
  const own = useNumberSearch(q, { customer_id: customerId, status: 'enabled', sort: '-usage' });
  const inventory = useNumberSearch(q, { status: 'reseller_inventory', is_aging: 'false' });
  const chosen = useQuery({ ...getNumber({ number_id: numberId ?? '' }), enabled: numberId !== null });
  const isChoiceListed = [own, inventory].some((results) =>
    results.data?.data.some(({ id }) => id === numberId),
  );

  return (
    <Stack gap="2">
      <Flex align="center" gap="2">
        <Input
          type="search"
          aria-label={t('picker.search')}
          placeholder={t('picker.placeholder')}
          maxLength={200}
          value={text}
          onChange={({ target }) => setText(target.value)}
          // Enter would submit the form that the picker sits in.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <Button writes icon={Plus} onClick={() => setBuying(true)}>
          {t('picker.buy')}
        </Button>
      </Flex>
      <Box maxH="60" overflowY="auto" borderWidth="1px" borderRadius="md">
        {numberId !== null && !isChoiceListed && (
          <QueryView query={chosen}>
            {(number) => (
              <NumberGroup title={t('picker.chosen')} page={{ data: [number], total: 1 }} {...choice} />
            )}
          </QueryView>
        )}
        <QueryView query={own}>
          {(page) => <NumberGroup title={t('picker.own')} page={page} {...choice} />}
        </QueryView>
        <QueryView query={inventory}>
          {(page) => <NumberGroup title={t('list.inventory')} page={page} {...choice} />}
        </QueryView>
        {own.data?.total === 0 && inventory.data?.total === 0 && (
          <Box role="status" p="4" color="fg.muted" textAlign="center" overflowWrap="anywhere">
            {q ? t('picker.noMatch', { q }) : t('picker.empty')}
          </Box>
        )}
      </Box>
      {isBuying && (
        <BuyNumberDialog
          onBought={({ id, number_display }) => {
            onChange(id);
            // Brings it into view, however long the list is.
            setText(number_display);
          }}
          onClose={() => setBuying(false)}
        />
      )}
    </Stack>
  );
}
