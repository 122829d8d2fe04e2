import { Button } from '@patchbay/shared-ui/core';
import { RecordDialog, RecordForm, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';

const meta: Meta = { title: 'Forms/RecordForm', component: RecordForm, subcomponents: { RecordDialog } };
export default meta;

export const InAPage: StoryObj = {
  render: () => (
    <RecordForm
      record={{ name: 'Sales' }}
      valuesOf={({ name }) => ({ name })}
      bodyOf={(values) => values}
      onUpdate={async (edit) => edit}
    >
      <TextField name="name" label="Name" />
      <div>
        <SubmitButton>Save</SubmitButton>
      </div>
    </RecordForm>
  ),
};

export const InADialog: StoryObj = {
  render: function InADialogStory() {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Edit</Button>
        {isOpen && (
          <RecordDialog
            title="Edit the group"
            record={{ name: 'Sales' }}
            valuesOf={({ name }) => ({ name })}
            bodyOf={(values) => values}
            onUpdate={async (edit) => edit}
            onClose={() => setOpen(false)}
          >
            <TextField name="name" label="Name" />
          </RecordDialog>
        )}
      </>
    );
  },
};
