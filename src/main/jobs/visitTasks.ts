export const VISIT_TASKS = {};
