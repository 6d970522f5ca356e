import type { Bundle } from "../../../walk/bundle.ts";

/** Changes a bundle and, in an A/B test, its rival alike. */
export function eachArm(bundle: Bundle, change: (arm: Bundle) => Bundle): Bundle {
  const { tracking } = bundle;
  const test = tracking?.test;
  if (!tracking || !test?.rival) return change(bundle);
  return change({ ...bundle, tracking: { ...tracking, test: { ...test, rival: change(test.rival) } } });
}
