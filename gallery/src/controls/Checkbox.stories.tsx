import { Checkbox } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof Checkbox> = {
  title: 'Controls/Checkbox',
  component: Checkbox,
  args: { label: 'Send a copy' },
};
export default meta;

export const Off: StoryObj<typeof Checkbox> = {};

export const On: StoryObj<typeof Checkbox> = { args: { defaultChecked: true } };

export const Radio: StoryObj<typeof Checkbox> = { args: { type: 'radio' } };

export const Disabled: StoryObj<typeof Checkbox> = { args: { disabled: true } };
