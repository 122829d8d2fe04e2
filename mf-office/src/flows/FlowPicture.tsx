import { Box } from '@patchbay/shared-ui/core';
import { ReactFlow, type Edge } from '@xyflow/react';
import '@xyflow/react/base.css';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { sizes, type Flow } from './drawFlow';
import { StepCard, type StepNode, type Surroundings } from './StepCard';

const nodeTypes = { step: StepCard };

/** It is as large as the flow and scrolls like the rest of the page, so nothing is dragged or zoomed and no key is taken. */
const still = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  elementsSelectable: false,
  panOnDrag: false,
  zoomOnScroll: false,
  zoomOnPinch: false,
  zoomOnDoubleClick: false,
  preventScrolling: false,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
  zoomActivationKeyCode: null,
  disableKeyboardA11y: true,
};

const look = {
  '& .react-flow__pane': { touchAction: 'auto' },
  '& .react-flow__handle': { opacity: 0 },
  '& .react-flow__attribution': { bg: 'transparent', '& a': { color: 'fg.muted' } },
  '& .react-flow__edge-path': { stroke: 'fg.muted', strokeWidth: 1 },
  '& .loop .react-flow__edge-path': { stroke: 'warning.fg', strokeDasharray: 4 },
  '& .lit .react-flow__edge-path': { stroke: 'accent.fg', strokeWidth: 2.5 },
};

export function FlowPicture({ flow, ...surroundings }: Surroundings & { flow: Flow }): ReactElement {
  const t = useTexts();
  const litArrows = flow.arrows.filter((arrow) =>
    surroundings.lit.some(({ step, way }) => step === arrow.step && way === arrow.way),
  );
  const nodes = flow.cards.map((card): StepNode => ({
    id: card.id,
    type: 'step',
    position: { x: card.x, y: card.y },
    width: sizes.width,
    height: card.height,
    style: { pointerEvents: 'all' },
    data: {
      ...surroundings,
      card,
      isLit: litArrows.some(({ step, to }) => card.id === step || card.id === to),
    },
  }));
  const edges = flow.arrows.map((arrow): Edge => ({
    id: `${arrow.step} ${arrow.way}`,
    source: arrow.step,
    sourceHandle: arrow.way,
    target: arrow.to,
    className: [arrow.isLoop && 'loop', litArrows.includes(arrow) && 'lit'].filter(Boolean).join(' '),
    // Each way's button says where it leads.
    domAttributes: { 'aria-hidden': true },
  }));
  return (
    <Box role="group" aria-label={t('flows.picture')} overflowX="auto" bg="bg.subtle" css={look}>
      <Box minW="full" style={{ width: flow.width, height: flow.height + sizes.margin }}>
        <ReactFlow {...still} {...{ nodes, edges, nodeTypes }} />
      </Box>
    </Box>
  );
}
