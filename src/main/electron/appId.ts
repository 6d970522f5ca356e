/** What the system knows the app by. Changing it would install a second Asktree beside the first. */
export const APP_ID = "app.asktree.Asktree";
