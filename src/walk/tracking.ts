export type Tracking = { version: string };
