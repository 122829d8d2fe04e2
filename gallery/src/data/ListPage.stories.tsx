import { listCustomers, updateCustomer } from '@patchbay/shared-api';
import { EmptyState, Overlays } from '@patchbay/shared-ui/core';
import { BulkAction, ExportButton, ListPage, useList } from '@patchbay/shared-ui/data';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Users } from 'lucide-react';

const meta: Meta = {
  title: 'Data/ListPage',
  component: ListPage,
  subcomponents: { BulkAction, ExportButton },
};
export default meta;

export const OfCustomers: StoryObj = {
  render: function OfCustomersStory() {
    const list = useList(listCustomers, {
      basePath: '/customers',
      searchLabel: 'Name',
      quickFilters: [
        { key: 'all', label: 'All', filters: {} },
        { key: 'business', label: 'Business', filters: { type: 'business' } },
      ],
      fields: [],
    });
    return (
      <ListPage
        title="Customers"
        list={list}
        columns={[
          { header: 'Name', sort: 'display_name', cell: ({ display_name }) => display_name },
          { header: 'Email', muted: true, hideBelow: 'md', cell: ({ email }) => email },
        ]}
        empty={<EmptyState icon={Users} title="No customers yet" />}
        selectable={{
          nameOf: ({ display_name }) => display_name,
          actions: (selection) => (
            <>
              <ExportButton list={list} only={selection.rows} />
              <BulkAction
                label="Speak Spanish"
                selection={selection}
                mutation={updateCustomer}
                variables={({ id }) => ({ customer_id: id, body: { language: 'es' as const } })}
                success="Saved"
              />
            </>
          ),
        }}
      >
        <Overlays />
      </ListPage>
    );
  },
};
