import { FieldRow, Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';
import { object, string } from 'yup';

const meta: Meta = { title: 'Forms/Form', component: Form, subcomponents: { FieldRow, SubmitButton } };
export default meta;

export const Checked: StoryObj = {
  render: () => (
    <Form
      initialValues={{ first_name: '', last_name: '' }}
      schema={object({ first_name: string().required('Give a first name.') })}
      onSubmit={async (values) => action('submit')(values)}
    >
      <FieldRow>
        <TextField name="first_name" label="First Name" />
        <TextField name="last_name" label="Last Name" optional />
      </FieldRow>
      <div>
        <SubmitButton>Save</SubmitButton>
      </div>
    </Form>
  ),
};

export const Refused: StoryObj = {
  render: () => (
    <Form initialValues={{ name: 'Sales' }} onSubmit={() => Promise.reject(new Error('That name is taken.'))}>
      <TextField name="name" label="Name" />
      <div>
        <SubmitButton>Save</SubmitButton>
      </div>
    </Form>
  ),
};
