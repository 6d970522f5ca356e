import { EventEmitter } from "node:events";

/** Something that the merchandiser should know about a project's file, though nothing failed. */
export type Notice = { path: string; text: string };

/** The command line prints these, and the app shows them. */
export const notices = new EventEmitter<{ notice: [Notice] }>();
