import { Command } from "commander";

export const completeCommand = new Command("complete");
