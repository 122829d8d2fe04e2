import { Form } from '@patchbay/shared-ui/forms';
import type { Decorator } from '@storybook/react-vite';
import { action } from 'storybook/actions';

/** Puts a field that is named `value` in a form. */
export function inForm(value: unknown): Decorator {
  return (Story) => (
    <Form initialValues={{ value }} onSubmit={async (values) => action('submit')(values)}>
      <Story />
    </Form>
  );
}
