import { Form, TextField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';

const meta: Meta<typeof TextField> = {
  title: 'Forms/TextField',
  component: TextField,
  args: { name: 'value', label: 'Extension' },
  decorators: [
    (Story) => (
      <Form initialValues={{ value: '' }} onSubmit={async (values) => action('submit')(values)}>
        <Story />
      </Form>
    ),
  ],
};
export default meta;

export const Usual: StoryObj<typeof TextField> = { args: { hint: 'Three to six digits.', digitsOnly: true } };

export const SeveralLines: StoryObj<typeof TextField> = { args: { label: 'Notes', rows: 3, optional: true } };

export const Disabled: StoryObj<typeof TextField> = { args: { disabled: true } };
