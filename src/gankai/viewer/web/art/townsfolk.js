/** Two more heads for each role, dressed for a trade. */

import { disc, fillPath, glow, ring, strokePath } from "./canvas.js";
import { INK } from "./palette.js";
import { BEARD, DULL_STEEL, face, LOCKS, STEEL } from "./warriors.js";

/** @import {Context2D} from "../game/types.js" */
/** @import {Outfit} from "./warriors.js" */

const WOOD = "#b98a55";
const STRAW = "#e6c877";
const LINEN = "#f4f1e8";
const SOOT = "#252a33";
const MOUSTACHE = "M0 10Q-9 6-17 15Q-7 18 0 13Q7 18 17 15Q9 6 0 10Z";
const FRINGE = "M-19 0Q-21-25 0-25Q21-25 19 0Q12-12 4-13Q-8-6-19 0Z";

/** @param {Context2D} ctx @param {number} y @param {string} frame @param {string} glass */
function goggles(ctx, y, frame, glass) {
  strokePath(ctx, `M-20 ${y}H20`, frame, 4);
  for (const x of [-9, 9]) {
    disc(ctx, x, y, 8, frame);
    disc(ctx, x, y, 5.5, glass);
  }
}

/** @type {Record<string, (ctx: Context2D, outfit: Outfit) => void>} */
export const TOWNSFOLK = {
  tank(ctx, outfit) {
    if (outfit.second) {
      fillPath(ctx, "M-50 48Q-48 12-14 14H14Q48 12 50 48Z", outfit.skin);
      strokePath(ctx, "M-26 18L-16 48M26 18L16 48", outfit.cloth, 9);
      fillPath(ctx, "M-21-10Q-20-32 0-32Q20-32 21-10V8Q16 27 0 28Q-16 27-21 8Z", outfit.cloth);
      fillPath(ctx, "M-19-16L-2-3L-6 5L-17 2ZM19-16L2-3L6 5L17 2ZM0-29L5-19L0-10L-5-19Z", LINEN);
      fillPath(ctx, "M-11 11Q0 7 11 11Q9 25 0 25Q-9 25-11 11Z", outfit.skin);
      strokePath(ctx, "M-9-2V0M9-2V0M-5 17H5", INK, 3.5);
      return;
    }
    strokePath(ctx, "M31 40V-8", WOOD, 5);
    fillPath(ctx, "M22-6V-24L31-34L40-24V-6Z", STEEL);
    face(ctx, outfit);
    fillPath(ctx, "M-19 2Q-24 34 0 40Q24 34 19 2Q10 14 0 10Q-10 14-19 2Z", outfit.hair);
    fillPath(ctx, "M-30 6Q-22-8-19-16Q-14-34 0-34Q14-34 19-16Q22-8 30 6Q0-18-30 6Z", "#e9b530");
    strokePath(ctx, "M-18-15Q0-22 18-15", outfit.shade, 4);
  },
  fighter(ctx, outfit) {
    if (outfit.second) {
      strokePath(ctx, "M-36 42L-24-42", WOOD, 5);
      face(ctx, outfit);
      fillPath(ctx, MOUSTACHE, outfit.hair);
      fillPath(ctx, "M-42-3L0-35L42-3Q0-11-42-3Z", STRAW);
      strokePath(ctx, "M0-33L-20-8M0-33V-9M0-33L20-8", "#a98a3c", 1.5);
      strokePath(ctx, "M-14 26Q0 36 14 26", outfit.trim, 6);
      return;
    }
    glow(ctx, 0, 36, 30, "#ffb347", "#ff5a1f00");
    fillPath(ctx, "M-22 4Q-34-20-18-38L-13-28L-2-46L4-30L18-42Q34-18 22 4Z", "#e8622a");
    face(ctx, outfit);
    goggles(ctx, -15, SOOT, "#ffd45e");
    strokePath(ctx, "M-13 11L-7 13M7 14L13 10", SOOT, 3);
  },
  assassin(ctx, outfit) {
    if (outfit.second) {
      face(ctx, outfit);
      fillPath(ctx, "M-30 40L-27 8L0 26L27 8L30 40Z", outfit.shade);
      fillPath(ctx, "M-16-10L-19-42H19L16-10Z", SOOT);
      strokePath(ctx, "M-15-16H15", outfit.trim, 5);
      strokePath(ctx, "M-28-11Q0-5 28-11", SOOT, 6);
      ring(ctx, 8, 3, 6.5, "#ffd45e", 2);
      strokePath(ctx, "M14 5Q20 14 17 24", "#ffd45e", 1.5);
      return;
    }
    fillPath(ctx, "M-34-4L-28-28L-21-8ZM34 10L27-22L22 2ZM-30 22L-37 6L-23 10Z", "#bfe8ff");
    fillPath(ctx, LOCKS, "#dfe7f2");
    face(ctx, outfit);
    fillPath(ctx, FRINGE, "#dfe7f2");
    fillPath(ctx, "M-23-7L0-2L23-7L17 9L3 7L0 4L-3 7L-17 9Z", outfit.shade);
    strokePath(ctx, "M-12 1L-6 3M12 1L6 3", "#fff", 3);
  },
  mage(ctx, outfit) {
    if (outfit.second) {
      fillPath(ctx, LOCKS, outfit.hair);
      face(ctx, outfit);
      fillPath(ctx, FRINGE, outfit.hair);
      fillPath(ctx, "M-20-13L-30-34Q0-44 30-34L20-13Q0-21-20-13Z", LINEN);
      disc(ctx, 0, -28, 7, outfit.cloth);
      disc(ctx, 3.5, -30, 6, LINEN);
      strokePath(ctx, "M31 40V26", LINEN, 6);
      glow(ctx, 31, 17, 14, "#ffe9a3", "#ffe9a300");
      return;
    }
    face(ctx, outfit);
    fillPath(ctx, "M-29-12H29L22 28Q0 36-22 28Z", "#ffffff55");
    strokePath(ctx, "M-15-10L-12 30M0-10V32M15-10L12 30M-26 4H26M-24 18H24", "#ffffff77", 1);
    fillPath(ctx, "M-17-14Q-15-34 0-34Q15-34 17-14Z", STRAW);
    strokePath(ctx, "M-33-12Q0-17 33-12", STRAW, 6);
    strokePath(ctx, "M-34 8h3M30-28h3M32 14h3", "#ffd45e", 6);
    strokePath(ctx, "M-32.5 6v4M31.5-30v4M33.5 12v4", INK, 2);
  },
  marksman(ctx, outfit) {
    if (outfit.second) {
      face(ctx, outfit);
      fillPath(ctx, MOUSTACHE, outfit.hair);
      fillPath(ctx, "M-29-5L-19-11Q-18-32 0-32Q18-32 19-11L29-5Z", DULL_STEEL);
      goggles(ctx, 1, "#6b4a2a", "#bfe8ff");
      disc(ctx, 27, 28, 11, SOOT);
      strokePath(ctx, "M29 17Q30 10 35 9", STRAW, 2);
      glow(ctx, 35, 8, 8, "#ffd45e", "#ff5a1f00");
      return;
    }
    strokePath(ctx, "M-17 2Q-27 16-20 36", outfit.hair, 9);
    face(ctx, outfit);
    fillPath(ctx, FRINGE, outfit.hair);
    fillPath(ctx, "M-30-6Q-22-30 2-30Q24-28 22-8Q-4-16-30-6Z", outfit.cloth);
    fillPath(ctx, "M21 38Q17 20 24 14Q24 3 32 4Q38 5 38 11L43 15L37 16Q41 28 35 40Z", WOOD);
    disc(ctx, 33, 10, 1.8, INK);
  },
  support(ctx, outfit) {
    if (outfit.second) {
      strokePath(ctx, "M32 42V-18Q32-32 22-30Q16-28 19-20", WOOD, 4.5);
      strokePath(ctx, "M-28 30h1M-16 27h1M16 27h1M26 32h1", LINEN, 17);
      face(ctx, outfit);
      fillPath(ctx, BEARD, "#b9bfc7");
      fillPath(
        ctx,
        "M-29-3Q-20-10-17-18Q-10-36 4-30Q16-26 17-16Q20-9 26-5Q0-13-29-3Z",
        outfit.shade,
      );
      return;
    }
    disc(ctx, 0, -29, 11, outfit.hair);
    face(ctx, outfit);
    fillPath(ctx, FRINGE, outfit.hair);
    for (const x of [-8, 8]) ring(ctx, x, 3, 6.5, outfit.shade, 2);
    fillPath(ctx, "M-33 6H-25V16L-18 32Q-18 37-29 37Q-40 37-40 32L-33 16Z", "#d8f3ff");
    fillPath(ctx, "M-35 23H-23L-20 32Q-20 35-29 35Q-38 35-38 32Z", "#3fbf6f");
  },
};
