/** How long any one wait may last, on a machine that may be busy. */
export const patienceMs = 60_000;
