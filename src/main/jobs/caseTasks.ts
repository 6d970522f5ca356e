export const CASE_TASKS = {};
