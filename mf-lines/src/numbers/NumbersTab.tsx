import { assignNumber, type PhoneNumber } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Badge, Button, Card, EmptyState, Flex, TextLink, useAction } from '@patchbay/shared-ui/core';
import { DataTable, type Column } from '@patchbay/shared-ui/data';
import { Hash, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { EditorProps } from '../page/LineEditor';
import { useTexts } from '../texts';
import { AddNumberDialog } from './AddNumberDialog';

export function NumbersTab({ editor }: EditorProps): ReactElement {
  const t = useTexts();
  const { id: lineId, customer_id, phone_numbers: numbers = [] } = editor.line;
  const [isAdding, setAdding] = useState(false);
  const { run, busy } = useAction(assignNumber);

  const promote = (number_id: string): void =>
    void run(
      { number_id, body: { customer_id, phone_line_id: lineId, usage: 'primary_number' } },
      { success: t('numbers.promoted') },
    );
  const unassign = (number_id: string): void =>
    void run({ number_id, body: { customer_id, phone_line_id: null } }, { success: t('numbers.unassigned') });

  const columns: Column<PhoneNumber>[] = [
    {
      header: t('field.number'),
      cell: ({ id, number_display }) => <TextLink to={paths.number(id)}>{number_display}</TextLink>,
    },
    {
      header: t('numbers.usage'),
      cell: ({ usage }) =>
        usage === 'primary_number' ? (
          <Badge tone="accent">{t('numbers.primary')}</Badge>
        ) : (
          <Badge tone="neutral">{t('numbers.virtual')}</Badge>
        ),
    },
    { header: t('numbers.rateCenter'), muted: true, hideBelow: 'md', cell: (number) => number.rate_center },
    {
      header: t('actions'),
      align: 'end',
      cell: ({ id, usage }) =>
        usage === 'virtual_number' && (
          <Flex justify="flex-end" wrap="wrap" gap="2" py="1">
            <Button writes size="sm" disabled={busy} onClick={() => promote(id)}>
              {t('numbers.promote')}
            </Button>
            <Button writes size="sm" disabled={busy} onClick={() => unassign(id)}>
              {t('numbers.unassign')}
            </Button>
          </Flex>
        ),
    },
  ];

  return (
    <Card
      flush
      title={t('numbers.title')}
      actions={
        <Button writes size="sm" icon={Plus} onClick={() => setAdding(true)}>
          {t('numbers.add')}
        </Button>
      }
    >
      {numbers.length > 0 ? (
        <DataTable label={t('numbers.title')} columns={columns} rows={numbers} />
      ) : (
        <EmptyState icon={Hash} title={t('outboundOnly')} description={t('numbers.emptyHint')} />
      )}
      {isAdding && <AddNumberDialog editor={editor} onClose={() => setAdding(false)} />}
    </Card>
  );
}
