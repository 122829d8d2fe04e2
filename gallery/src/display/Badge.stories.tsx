import { Badge } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof Badge> = {
  title: 'Display/Badge',
  component: Badge,
  args: { children: 'Inventory' },
  argTypes: { tone: { control: 'select', options: ['neutral', 'accent', 'success', 'warning', 'danger'] } },
};
export default meta;

export const Neutral: StoryObj<typeof Badge> = {};

export const Success: StoryObj<typeof Badge> = { args: { tone: 'success', dot: true, children: 'Online' } };

export const Warning: StoryObj<typeof Badge> = { args: { tone: 'warning', children: 'Suspended' } };

export const Danger: StoryObj<typeof Badge> = { args: { tone: 'danger', dot: true, children: 'Offline' } };
