import { Button, SidePanel } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';

const meta: Meta = { title: 'Overlays/SidePanel', component: SidePanel };
export default meta;

export const Opening: StoryObj = {
  render: function OpeningStory() {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Open</Button>
        {isOpen && (
          <SidePanel title="(512) 555-0142" onClose={() => setOpen(false)}>
            Its content
          </SidePanel>
        )}
      </>
    );
  },
};
