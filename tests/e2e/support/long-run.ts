/** Whether tests run at their full size, as in `./check long`. */
export const isLongRun = process.env.LABYRINTH_LONG !== undefined;
