/** The hooded figure of the map, the sheet and the title. It faces right, stands on the origin and is 100 tall. */
export const figurePaths = {
  cloak: "M-15-56C-24-40-27-18-31-4Q-16 3 0 1Q15 3 28-4C25-20 23-42 15-56Z",
  fold: "M3-52Q1-24-3 1Q6 2 13 0Q11-28 3-52Z",
  hood: "M-21-62C-24-74-21-84-16-89Q-22-94-29-92Q-18-104 0-98C16-94 24-78 22-64C20-52 10-49 0-49C-10-49-19-53-21-62Z",
  face: "M-9-66C-9-77-2-84 6-84C13-83 18-74 17-66C16-58 10-55 4-55C-3-55-9-59-9-66Z",
  eyes: "M-2-68a2.6 3.4 0 1 0 5.2 0a2.6 3.4 0 1 0-5.2 0M8-68a2.6 3.4 0 1 0 5.2 0a2.6 3.4 0 1 0-5.2 0",
  lantern: "M31-44V-38M27-38H35L38-33L36-19H26L24-33Z",
  arm: "M12-50Q22-46 32-47Q33-41 28-39Q18-35 10-38Z",
};
