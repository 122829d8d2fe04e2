import { DataTable } from '@patchbay/shared-ui/data';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { customers } from '../sampleApi';

const meta: Meta<typeof DataTable<(typeof customers)[number]>> = {
  title: 'Data/DataTable',
  component: DataTable,
  args: {
    label: 'Customers',
    rows: customers,
    columns: [
      { header: 'Name', sort: 'display_name', cell: ({ display_name }) => display_name },
      { header: 'Email', muted: true, hideBelow: 'md', cell: ({ email }) => email },
    ],
  },
};
export default meta;

export const Rows: StoryObj<typeof DataTable<(typeof customers)[number]>> = {};

export const Waiting: StoryObj<typeof DataTable<(typeof customers)[number]>> = { args: { rows: undefined } };

export const Refreshing: StoryObj<typeof DataTable<(typeof customers)[number]>> = { args: { busy: true } };
