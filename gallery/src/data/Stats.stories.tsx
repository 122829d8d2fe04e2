import { Stats } from '@patchbay/shared-ui/data';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';

const meta: Meta<typeof Stats> = {
  title: 'Data/Stats',
  component: Stats,
  args: {
    query: { data: { total: 214, offline: 3 }, error: null, refetch: action('refetch') },
    items: [
      { name: 'total', label: 'Devices' },
      { name: 'offline', label: 'Offline', warns: true },
    ],
  },
};
export default meta;

export const Loaded: StoryObj<typeof Stats> = {};

export const Waiting: StoryObj<typeof Stats> = {
  args: { query: { data: undefined, error: null, refetch: action('refetch') } },
};

export const Failed: StoryObj<typeof Stats> = {
  args: {
    query: { data: undefined, error: new Error('The server cannot be reached.'), refetch: action('refetch') },
  },
};
