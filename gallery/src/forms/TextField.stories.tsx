import { TextField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inForm } from '../inForm';

const meta: Meta<typeof TextField> = {
  title: 'Forms/TextField',
  component: TextField,
  args: { name: 'value', label: 'Extension' },
  decorators: [inForm('')],
};
export default meta;

export const Usual: StoryObj<typeof TextField> = { args: { hint: 'Three to six digits.', digitsOnly: true } };

export const SeveralLines: StoryObj<typeof TextField> = { args: { label: 'Notes', rows: 3, optional: true } };

export const Disabled: StoryObj<typeof TextField> = { args: { disabled: true } };
