/** Called often during long work, with how much is done from 0 to 1. It throws to cancel the work. */
export type Progress = (doing: string, done: number) => void;

/** For work that is too short to report on. */
export const quietly: Progress = () => {};

/** The stretch of a longer job from `from` to `to`. */
export function stage(progress: Progress, from: number, to: number): Progress {
  return (doing, done) => progress(doing, from + done * (to - from));
}
