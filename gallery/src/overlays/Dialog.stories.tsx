import { Button, Dialog } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';

const meta: Meta = { title: 'Overlays/Dialog', component: Dialog };
export default meta;

export const Opening: StoryObj = {
  render: function OpeningStory() {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Open</Button>
        {isOpen && (
          <Dialog title="Reboot" description="Calls in progress are cut." onClose={() => setOpen(false)}>
            Its content
          </Dialog>
        )}
      </>
    );
  },
};
