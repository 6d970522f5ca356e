export const CASES_SCHEMA = ``;
