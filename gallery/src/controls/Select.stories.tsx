import { Select } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof Select> = {
  title: 'Controls/Select',
  component: Select,
  args: {
    'aria-label': 'Type',
    options: [
      { value: 'personal', label: 'Residential' },
      { value: 'business', label: 'Business' },
    ],
  },
};
export default meta;

export const Chosen: StoryObj<typeof Select> = { args: { defaultValue: 'business' } };

export const Empty: StoryObj<typeof Select> = { args: { placeholder: 'Choose a type', defaultValue: '' } };

export const Disabled: StoryObj<typeof Select> = { args: { disabled: true } };
