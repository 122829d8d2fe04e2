import { Button, IconButton } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { action } from 'storybook/actions';

const meta: Meta<typeof Button> = {
  title: 'Controls/Button',
  component: Button,
  subcomponents: { IconButton },
  args: { children: 'Add New', writes: true, onClick: action('click') },
  argTypes: {
    variant: { control: 'select', options: ['primary', 'secondary', 'danger', 'ghost'] },
    size: { control: 'select', options: ['sm', 'md', 'lg'] },
  },
};
export default meta;

export const Secondary: StoryObj<typeof Button> = {};

export const Primary: StoryObj<typeof Button> = { args: { variant: 'primary', icon: Plus } };

export const Danger: StoryObj<typeof Button> = {
  args: { variant: 'danger', icon: Trash2, children: 'Delete' },
};

export const Ghost: StoryObj<typeof Button> = { args: { variant: 'ghost' } };

export const Busy: StoryObj<typeof Button> = { args: { busy: true } };

export const Disabled: StoryObj<typeof Button> = { args: { disabled: true } };

export const OnlyAnIcon: StoryObj<typeof Button> = {
  render: () => <IconButton icon={Pencil} label="Edit" />,
};
