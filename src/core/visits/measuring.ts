/** How she wants visits to be reported. */
export type Measuring = { tracking?: { ga4?: boolean } };
