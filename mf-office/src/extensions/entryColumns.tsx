import type { Extension } from '@patchbay/shared-api';
import { extensionLimits } from '@patchbay/shared-api/rules';
import { InlineField, Span, Switch, toast } from '@patchbay/shared-ui/core';
import type { Column } from '@patchbay/shared-ui/data';
import type { Texts } from '../texts';
import { ExtensionDigits } from './EmergencyClash';

type Entry = Pick<
  Extension,
  'extension' | 'dials_emergency' | 'display_name' | 'customer_name' | 'omit' | 'desc'
>;
type ColumnName = 'extension' | 'name' | 'customer' | 'directory' | 'description';

/** The columns that line extensions, ring groups and bridges share. */
export function entryColumns<Row extends Entry>(
  t: Texts,
  update: (row: Row, changes: Partial<Pick<Entry, 'omit' | 'desc'>>) => Promise<unknown>,
  success: string,
): Record<ColumnName, Column<Row, keyof Entry>> {
  return {
    extension: {
      header: t('extensions.extension'),
      sort: 'extension',
      cell: (row) => <ExtensionDigits entry={row} />,
    },
    name: {
      header: t('extensions.name'),
      sort: 'display_name',
      cell: (row) => <Span whiteSpace={{ base: 'normal', md: 'nowrap' }}>{row.display_name}</Span>,
    },
    customer: { header: t('field.customer'), sort: 'customer_name', cell: (row) => row.customer_name },
    directory: {
      header: t('extensions.directory'),
      hideBelow: 'md',
      cell: (row) => (
        <Switch
          hideLabel
          label={t('extensions.directoryOf', { name: row.display_name })}
          checked={!row.omit}
          onChange={(isListed) =>
            void update(row, { omit: !isListed }).then(() => toast.success(success), toast.error)
          }
        />
      ),
    },
    description: {
      header: t('extensions.description'),
      hideBelow: 'md',
      cell: (row) => (
        <InlineField
          label={t('extensions.descriptionOf', { name: row.display_name })}
          placeholder={t('extensions.addDescription')}
          maxLength={extensionLimits.desc}
          record={row}
          name="desc"
          onUpdate={(body) => update(row, body)}
          success={success}
        />
      ),
    },
  };
}
