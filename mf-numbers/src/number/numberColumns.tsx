import type { PhoneNumber } from '@patchbay/shared-api';
import { Span } from '@patchbay/shared-ui/core';
import type { Column } from '@patchbay/shared-ui/data';
import type { Texts } from '../texts';
import { localeOf } from './localeOf';

type Described = Pick<PhoneNumber, 'number_display' | 'rate_center' | 'city' | 'state' | 'type'>;
type Name = 'number' | 'rateCenter' | 'locale' | 'type';

/** The columns that every table of numbers draws on, whether they are owned or for sale. */
export function numberColumns(t: Texts): Record<Name, Column<Described, never>> {
  return {
    number: {
      header: t('field.number'),
      cell: ({ number_display }) => <Span fontWeight="medium">{number_display}</Span>,
    },
    rateCenter: {
      header: t('field.rateCenter'),
      muted: true,
      hideBelow: 'xl',
      cell: (number) => number.rate_center,
    },
    locale: { header: t('field.locale'), cell: localeOf },
    type: { header: t('field.type'), hideBelow: 'md', cell: ({ type }) => t(`type.${type}`) },
  };
}
