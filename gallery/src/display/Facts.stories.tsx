import { Facts } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof Facts> = {
  title: 'Display/Facts',
  component: Facts,
  args: {
    items: [
      { label: 'Model', value: 'Yealink T54W' },
      { label: 'MAC', value: '80:5E:C0:00:00:01' },
    ],
  },
};
export default meta;

export const OfAPhone: StoryObj<typeof Facts> = {};
