export const EXPORT_TASKS = {};
