import { Button } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { action } from 'storybook/actions';

const meta: Meta = { title: 'Forms/FormDialog', component: FormDialog };
export default meta;

export const Opening: StoryObj = {
  render: function OpeningStory() {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Add New</Button>
        {isOpen && (
          <FormDialog
            title="New report"
            initialValues={{ name: '' }}
            onSubmit={async (values) => action('submit')(values)}
            onClose={() => setOpen(false)}
          >
            <TextField name="name" label="Name" />
          </FormDialog>
        )}
      </>
    );
  },
};
