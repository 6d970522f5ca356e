import type { Bundle } from "../../../walk/bundle.ts";

/** A bundle and, in an A/B test, its rival. */
export function armsOf(bundle: Bundle): Bundle[] {
  const rival = bundle.tracking?.test?.rival;
  return rival ? [bundle, rival] : [bundle];
}

/** Changes a bundle and, in an A/B test, its rival alike. */
export function eachArm(bundle: Bundle, change: (arm: Bundle, side: number) => Bundle): Bundle {
  const { tracking } = bundle;
  const test = tracking?.test;
  if (!tracking || !test?.rival) return change(bundle, 0);
  return change({ ...bundle, tracking: { ...tracking, test: { ...test, rival: change(test.rival, 1) } } }, 0);
}
