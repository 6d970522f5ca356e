export const VISITS_SCHEMA = ``;
