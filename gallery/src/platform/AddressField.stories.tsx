import { AddressField } from '@patchbay/shared-platform/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inForm } from '../inForm';

const meta: Meta<typeof AddressField> = {
  title: 'Platform/AddressField',
  component: AddressField,
  args: { name: 'value', label: 'Address', customerId: 'c1' },
  decorators: [inForm('')],
};
export default meta;

export const Usual: StoryObj<typeof AddressField> = {};
