import { Tabs } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof Tabs> = {
  title: 'Layout/Tabs',
  component: Tabs,
  args: {
    tabs: [
      { key: 'calls', label: 'Calls', content: 'The calls' },
      { key: 'faxes', label: 'Faxes', content: 'The faxes' },
    ],
  },
};
export default meta;

export const Two: StoryObj<typeof Tabs> = {};
