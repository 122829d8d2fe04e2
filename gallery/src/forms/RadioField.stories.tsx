import { RadioField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inForm } from '../inForm';

const meta: Meta<typeof RadioField> = {
  title: 'Forms/RadioField',
  component: RadioField,
  args: {
    name: 'value',
    label: 'Type',
    options: [
      { value: 'personal', label: 'Residential' },
      { value: 'business', label: 'Business' },
    ],
  },
  decorators: [inForm('personal')],
};
export default meta;

export const Usual: StoryObj<typeof RadioField> = {};

export const Disabled: StoryObj<typeof RadioField> = { args: { disabled: true } };
