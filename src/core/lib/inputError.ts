/** Something the user can put right. Its message is shown as it is, so it names the cause and the fix. */
export class InputError extends Error {}
