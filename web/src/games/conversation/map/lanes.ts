import type { Road } from '#generated/conversation';

export type Point = [x: number, y: number];

/** A road's course from end to end, and where its milestone stands. */
export interface Lane {
  course: Point[];
  milestone: Point;
}

/**
 * Three bends for each road, in percent and in the order of its `between`. The milestone stands at
 * the second, which is placed to be clear of the towns and the carrier on the smallest map.
 */
// prettier-ignore
const BENDS: Record<string, [Point, Point, Point]> = {
  'tallow-ford/quillmarket':   [[38, 87], [27, 85], [21, 77]],
  'quillmarket/kiln-cross':    [[24, 69], [31, 61], [31, 53]],
  'kiln-cross/gantry':         [[30, 45], [25, 38.5], [18, 35]],
  'gantry/farlight':           [[27, 24], [33, 16], [42, 15]],
  'farlight/saltstair':        [[59, 14], [68, 15], [73, 23]],
  'saltstair/sedge-landing':   [[80, 33], [73, 38.5], [76, 46]],
  'sedge-landing/wrenhollow':  [[77, 58], [75, 68], [66, 70]],
  'wrenhollow/tallow-ford':    [[62, 73], [68, 82], [61, 88]],
  'wrenhollow/kiln-cross':     [[46, 68], [39, 62], [41, 54]],
  'gantry/saltstair':          [[33, 28], [53, 27], [67, 30]],
  'quillmarket/gantry':        [[5, 59], [9, 46], [8, 36]],
  'tallow-ford/sedge-landing': [[69, 95], [85, 83], [88, 67]],
  'kiln-cross/sedge-landing':  [[52, 47], [62, 43], [72, 51]],
};

/** A road that has no bends listed runs straight. */
export function laneOf({ between }: Road, from: Point, to: Point): Lane {
  const bends = BENDS[between.join('/')];
  const milestone: Point = bends?.[1] ?? [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  return { course: [from, ...(bends ?? []), to], milestone };
}

/** A smooth SVG path through every point (a Catmull-Rom spline). */
export function curveThrough(points: Point[]): string {
  const handle = ([x, y]: Point, behind: Point, ahead: Point): string =>
    `${x + (ahead[0] - behind[0]) / 5},${y + (ahead[1] - behind[1]) / 5}`;
  return points
    .map((to, index) => {
      const from = points[index - 1];
      if (!from) return `M${to.join()}`;
      const [before, after] = [points[index - 2] ?? from, points[index + 1] ?? to];
      return `C${handle(from, before, to)} ${handle(to, after, from)} ${to.join()}`;
    })
    .join('');
}
