export const INSIGHT_TASKS = {};
