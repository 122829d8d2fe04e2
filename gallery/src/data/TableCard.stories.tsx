import { listCustomers } from '@patchbay/shared-api';
import { EmptyState } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useQuery } from '@tanstack/react-query';

const meta: Meta = { title: 'Data/TableCard', component: TableCard };
export default meta;

export const Rows: StoryObj = {
  render: function RowsStory() {
    const query = useQuery(listCustomers());
    return (
      <TableCard
        title="Customers"
        query={query}
        columns={[
          { header: 'Name', sort: 'display_name', cell: ({ display_name }) => display_name },
          { header: 'Email', muted: true, hideBelow: 'md', cell: ({ email }) => email },
        ]}
        empty={<EmptyState title="No customers yet" />}
      />
    );
  },
};
