import { FileField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inForm } from '../inForm';

const meta: Meta<typeof FileField> = {
  title: 'Forms/FileField',
  component: FileField,
  args: { name: 'value', label: 'Logo', accept: '.png' },
  decorators: [inForm(null)],
};
export default meta;

export const Usual: StoryObj<typeof FileField> = {};

export const Disabled: StoryObj<typeof FileField> = { args: { disabled: true } };
