import { AddressField } from '@patchbay/shared-platform/forms';
import { Form } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';

const meta: Meta<typeof AddressField> = {
  title: 'Platform/AddressField',
  component: AddressField,
  args: { name: 'value', label: 'Address', customerId: 'c1' },
  decorators: [
    (Story) => (
      <Form initialValues={{ value: '' }} onSubmit={async (values) => action('submit')(values)}>
        <Story />
      </Form>
    ),
  ],
};
export default meta;

export const Usual: StoryObj<typeof AddressField> = {};
