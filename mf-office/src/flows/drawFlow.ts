import { Graph, layout } from '@dagrejs/dagre';
import { menuKeys } from '@patchbay/shared-api/rules';
import {
  deadEnd,
  leadsTo,
  loops,
  reachedFrom,
  standIns,
  waysOut,
  type Exits,
  type Fault,
  type Way,
} from '../destinations/exits';
import type { Office } from '../destinations/officeQuery';

/** The step of the number itself. */
export const start = 'start';

/** In pixels. A card's parts have these heights, so that it can be placed before it is drawn. */
export const sizes = { width: 180, head: 54, row: 28, gap: 44, margin: 20 };

export interface Card {
  id: string;
  step: string;
  ways: { way: string; to: string; standIn?: string }[];
  /** It stands for a step that is drawn further left. */
  isBack: boolean;
  /** The key that a menu would get next. */
  spareKey?: string;
  fault?: Fault | 'no_prompt' | 'closed_today';
  x: number;
  y: number;
  height: number;
}

export interface Arrow extends Way {
  to: string;
  isLoop: boolean;
}

export interface Flow {
  cards: Card[];
  arrows: Arrow[];
  width: number;
  height: number;
}

/** All that a call can reach. A step without a way out, or one that is gone back to, has a card beside each that leads to it, which keeps arrows short. */
export function drawFlow(office: Office, exits: Exits): Flow {
  const steps = new Map([[start, start]]);
  const arrows: Arrow[] = [];
  for (const step of steps.keys())
    for (const way of waysOut(exits, step)) {
      const next = leadsTo(exits, { step, way });
      if (!next && step !== start) continue;
      const isBack = steps.has(next) && reachedFrom(exits, next).has(step);
      const to = exits[next] && !isBack ? next : `${step} > ${next}`;
      steps.set(to, next);
      arrows.push({ step, way, to, isLoop: loops(exits, { step, way }) });
    }

  const graph = new Graph().setGraph({
    rankdir: 'LR',
    align: 'UL',
    ranksep: sizes.gap,
    nodesep: 16,
    marginx: sizes.margin,
    marginy: sizes.margin,
  });
  const cards = [...steps].map(([id, step]): Omit<Card, 'x' | 'y'> => {
    const isBack = id !== step && step in exits;
    const ways = waysOut(exits, id);
    const menu = office.menus.find((each) => id === `menu:${each.id}`);
    const spareKey = menu && menuKeys.find((key) => !ways.includes(key));
    const isInLoop = arrows.some((arrow) => arrow.step === id && arrow.isLoop);
    const fault = isInLoop
      ? 'loop'
      : isBack
        ? undefined
        : (deadEnd(office, step) ?? cautionFor(office, step));
    const height = sizes.head + sizes.row * (ways.length + [spareKey, fault].filter(Boolean).length);
    graph.setNode(id, { width: sizes.width, height });
    return {
      id,
      step,
      isBack,
      ways: ways.map((way) => ({
        way,
        to: leadsTo(exits, { step, way }),
        standIn: exits[step]?.[way] ? undefined : standIns[way],
      })),
      spareKey,
      fault,
      height,
    };
  });
  for (const { step, to } of arrows) graph.setEdge(step, to, {});
  // The ways' own order, where it would otherwise reverse them to no purpose.
  layout(graph, { disableOptimalOrderHeuristic: true });

  const { width = 0, height = 0 } = graph.graph();
  const placed = cards.map((card) => ({
    ...card,
    x: graph.node(card.id).x - sizes.width / 2,
    y: graph.node(card.id).y - card.height / 2,
  }));
  return { cards: placed, arrows, width, height };
}

function cautionFor({ menus, schedules }: Office, step: string): Card['fault'] {
  if (menus.some(({ id, prompt_changed_at }) => step === `menu:${id}` && !prompt_changed_at))
    return 'no_prompt';
  return schedules.some(({ id, closed_now }) => step === `schedule:${id}` && closed_now)
    ? 'closed_today'
    : undefined;
}
