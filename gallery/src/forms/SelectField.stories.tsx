import { Form, SelectField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';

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
  decorators: [
    (Story) => (
      <Form initialValues={{ value: '' }} onSubmit={async (values) => action('submit')(values)}>
        <Story />
      </Form>
    ),
  ],
};
export default meta;

export const Usual: StoryObj<typeof SelectField> = {};

export const Disabled: StoryObj<typeof SelectField> = { args: { disabled: true } };
