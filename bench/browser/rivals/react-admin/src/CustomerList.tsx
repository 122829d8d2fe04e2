import type { ReactElement } from 'react';
import { DataTable, DateField, List, NumberField } from 'react-admin';

const dollars = { style: 'currency', currency: 'USD' } as const;

/** The rows, order and columns of Patchbay's own list. */
export function CustomerList(): ReactElement {
  return (
    <List perPage={20} sort={{ field: 'created_at', order: 'DESC' }}>
      <DataTable>
        <DataTable.Col source="display_name" />
        <DataTable.Col source="email" />
        <DataTable.Col source="status" />
        <DataTable.Col source="account_number" />
        <DataTable.Col source="balance" align="right">
          <NumberField source="balance" options={dollars} transform={(cents: number) => cents / 100} />
        </DataTable.Col>
        <DataTable.Col source="created_at">
          <DateField source="created_at" showTime />
        </DataTable.Col>
      </DataTable>
    </List>
  );
}
