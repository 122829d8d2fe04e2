import { NewPasswordFields, useCredentialRules } from '@patchbay/shared-platform/forms';
import { Form } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';
import { object } from 'yup';

const meta: Meta = { title: 'Platform/NewPasswordFields', component: NewPasswordFields };
export default meta;

export const Checked: StoryObj = {
  render: function CheckedStory() {
    const schema = object(useCredentialRules().newPassword({ required: true }));
    return (
      <Form
        initialValues={{ password: '', confirmation: '' }}
        schema={schema}
        onSubmit={async () => action('submit')()}
      >
        <NewPasswordFields label="Password" />
      </Form>
    );
  },
};
