import { everyRow, listAddons } from '@patchbay/shared-api';
import { addonTypes } from '@patchbay/shared-api/rules';
import { Box, Checkbox, QueryView, Select, Stack, Text } from '@patchbay/shared-ui/core';
import { FieldGroup, FieldRow, TextField, useFormField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { fromCents } from '../fields/numbers';
import { addonPrice, intervalOf } from '../items/wording';
import { useTexts } from '../texts';
import { heldFirst, type Offer } from './offer';
import type { OrderValues } from './orderForm';

const categories = [...addonTypes, 'other'] as const;

export function AddonChoices({ currency, held }: Offer): ReactElement {
  const t = useTexts();
  const addons = useQuery(everyRow(listAddons, { sort: 'name', status: 'active', currency }));
  const [category, setCategory] = useState('');
  const { value: chosen, setValue } = useFormField<OrderValues['addons_custom']>('addons_custom', {
    label: t('addons.title'),
  });
  const toggle = ({ id, price }: { id: string; price: number }): void => {
    const { [id]: dropped, ...others } = chosen;
    setValue(dropped ? others : { ...others, [id]: { quantity: '1', price: fromCents(price) } });
  };

  return (
    <QueryView query={addons}>
      {({ data }) => {
        const isInCategory = (id: string): boolean =>
          !category || data.some((addon) => addon.id === id && (addon.type ?? 'other') === category);
        const offered = heldFirst(held?.sold_addons ?? [], data);
        return (
          <FieldGroup label={t('addons.title')}>
            <Stack gap="1.5">
              <Select
                aria-label={t('field.category')}
                options={[
                  { value: '', label: t('order.allCategories') },
                  ...categories.map((value) => ({ value, label: t(`addonType.${value}`) })),
                ]}
                value={category}
                onChange={({ target }) => setCategory(target.value)}
              />
              {offered
                .filter(({ id }) => id in chosen || isInCategory(id))
                .map((addon) => (
                  <div key={addon.id}>
                    <Checkbox
                      label={t('order.option', {
                        name: addon.name,
                        detail: `${addonPrice(t, addon, currency)}, ${intervalOf(t, addon)}`,
                      })}
                      checked={addon.id in chosen}
                      onChange={() => toggle(addon)}
                    />
                    {addon.id in chosen && (
                      <Box ms="6" mt="1" mb="2">
                        <FieldRow>
                          {addon.usage === 'quantity' && (
                            <TextField
                              name={`addons_custom.${addon.id}.quantity`}
                              label={t('order.quantityOf', { name: addon.name })}
                              inputMode="numeric"
                            />
                          )}
                          <TextField
                            name={`addons_custom.${addon.id}.price`}
                            label={t('order.priceOf', { name: addon.name })}
                            inputMode="decimal"
                          />
                        </FieldRow>
                      </Box>
                    )}
                  </div>
                ))}
              {!offered.some(({ id }) => isInCategory(id)) && (
                <Text color="fg.muted">{t('order.noAddons')}</Text>
              )}
            </Stack>
          </FieldGroup>
        );
      }}
    </QueryView>
  );
}
