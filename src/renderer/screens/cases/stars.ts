/** A reward runs from 0 to 1, and she sees it as one to five stars. */
export const rewardOf = (stars: number) => (stars - 1) / 4;
export const starsOf = (reward: number) => Number((1 + 4 * reward).toFixed(1));
