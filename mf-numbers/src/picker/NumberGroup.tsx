import type { PhoneNumber } from '@patchbay/shared-api';
import { Badge, Checkbox, Grid, PickerGroup, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { localeOf } from '../number/localeOf';
import { useTexts } from '../texts';

interface NumberGroupProps {
  title: string;
  page: { data: PhoneNumber[]; total: number };
  /** Shared by the radios of all of a picker's groups. */
  radioName: string;
  numberId: string | null;
  onChange: (numberId: string) => void;
}

export function NumberGroup({ title, page, radioName, numberId, onChange }: NumberGroupProps): ReactElement {
  const t = useTexts();
  return (
    <PickerGroup title={title} page={page}>
      {page.data.map((number) => (
        <Grid
          key={number.id}
          px="3"
          py="1.5"
          borderTopWidth="1px"
          bg={number.id === numberId ? 'accent.subtle' : undefined}
        >
          <Checkbox
            type="radio"
            name={radioName}
            checked={number.id === numberId}
            disabled={number.usage === 'primary_number'}
            onChange={() => onChange(number.id)}
            label={
              <>
                <Span me="2" fontWeight="medium" fontVariantNumeric="tabular-nums">
                  {number.number_display}
                </Span>{' '}
                <Span me="2" color="fg.muted">
                  {localeOf(number) ?? t(`type.${number.type}`)}
                </Span>{' '}
                {number.usage === 'primary_number' && <Badge>{t('picker.primaryElsewhere')}</Badge>}
                {number.extension_name && (
                  <Badge tone="warning">{t('picker.leadsTo', { name: number.extension_name })}</Badge>
                )}
                {number.usage === 'virtual_number' && (
                  <Badge tone="warning">{t('picker.virtualElsewhere')}</Badge>
                )}
              </>
            }
          />
        </Grid>
      ))}
    </PickerGroup>
  );
}
