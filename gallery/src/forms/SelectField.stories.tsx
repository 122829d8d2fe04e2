import { SelectField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inForm } from '../inForm';

const meta: Meta<typeof SelectField> = {
  title: 'Forms/SelectField',
  component: SelectField,
  args: {
    name: 'value',
    label: 'Type',
    options: [
      { value: 'personal', label: 'Residential' },
      { value: 'business', label: 'Business' },
    ],
  },
  decorators: [inForm('')],
};
export default meta;

export const Usual: StoryObj<typeof SelectField> = {};

export const Disabled: StoryObj<typeof SelectField> = { args: { disabled: true } };
