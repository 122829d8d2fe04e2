import { getNumber } from '@patchbay/shared-api';
import type { SlotProps } from '@patchbay/shared-platform';
import { Button, lazyOverlay, Picker, QueryView, useDebounced } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { NumberGroup } from './NumberGroup';
import { debounceMs, formerlyOf, inInventory, useNumberSearch } from './useNumberSearch';

const BuyNumberDialog = lazyOverlay(async () => (await import('../buy/BuyNumberDialog')).BuyNumberDialog);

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
  const inventory = useNumberSearch(q, inInventory);
  const former = useNumberSearch(q, formerlyOf(customerId));
  const chosen = useQuery({ ...getNumber({ number_id: numberId ?? '' }), enabled: numberId !== null });
  const isChoiceListed = [own, former, inventory].some((results) =>
    results.data?.data.some(({ id }) => id === numberId),
  );

  return (
    <>
      <Picker
        searchLabel={t('picker.search')}
        placeholder={t('picker.placeholder')}
        text={text}
        onTextChange={setText}
        action={
          <Button writes icon={Plus} onClick={() => setBuying(true)}>
            {t('picker.buy')}
          </Button>
        }
        nothing={
          own.data?.total === 0 &&
          former.data?.total === 0 &&
          inventory.data?.total === 0 &&
          (q ? t('picker.noMatch', { q }) : t('picker.empty'))
        }
      >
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
        {former.data && <NumberGroup title={t('picker.former')} page={former.data} {...choice} />}
        <QueryView query={inventory}>
          {(page) => <NumberGroup title={t('list.inventory')} page={page} {...choice} />}
        </QueryView>
      </Picker>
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
    </>
  );
}
