/** Two heads for each role, dressed for war. */

import { disc, fillPath, glow, ring, strokePath } from "./canvas.js";
import { INK } from "./palette.js";

/** @import {Context2D} from "../game/types.js" */

/** @typedef {{cloth: string, shade: string, trim: string, skin: string, hair: string,
 *   second: boolean}} Outfit */

export const STEEL = "#d5dde6";
export const DULL_STEEL = "#8f9cab";
export const BEARD = "M-17 6Q-16 28 0 38Q16 28 17 6Q9 15 0 11Q-9 15-17 6Z";
export const LOCKS = "M-19-14Q-31 8-25 30H25Q31 8 19-14Z";

/** A bare face. @param {Context2D} ctx @param {Outfit} outfit */
export function face(ctx, outfit) {
  fillPath(ctx, "M-17-12Q0-26 17-12V4Q14 22 0 24Q-14 22-17 4Z", outfit.skin);
  fillPath(ctx, "M0-19Q9-18 17-12V4Q14 22 0 24Z", "#0000001c");
  strokePath(ctx, "M-8 1V4M8 1V4", INK, 4);
}

/** @type {Record<string, (ctx: Context2D, outfit: Outfit) => void>} */
export const WARRIORS = {
  tank(ctx, outfit) {
    fillPath(ctx, "M-50 46Q-50 12-22 16L-16 46ZM50 46Q50 12 22 16L16 46Z", DULL_STEEL);
    const crest = "M-6-24Q-12-46 8-46Q24-44 26-30Q12-38 6-24Z";
    const antlers = "M-20-12L-38-20L-36-40L-28-26L-14-24ZM20-12L38-20L36-40L28-26L14-24Z";
    fillPath(ctx, outfit.second ? crest : antlers, outfit.trim);
    fillPath(ctx, "M-23-10Q-22-30 0-31Q22-30 23-10V18L0 30L-23 18Z", STEEL);
    fillPath(ctx, "M0-31Q22-30 23-10V18L0 30Z", DULL_STEEL);
    fillPath(ctx, "M-18-8H18V0H4V18H-4V0H-18Z", INK);
    strokePath(ctx, "M-13-4H-8M8-4H13", outfit.trim, 3);
  },
  fighter(ctx, outfit) {
    if (outfit.second) {
      fillPath(ctx, "M-6-22Q-4-48 18-42Q36-34 32-4Q26-30 8-22Z", outfit.hair);
      face(ctx, outfit);
      fillPath(ctx, "M-20-2Q-22-28 0-28Q22-28 20-2L14-12H-14Z", outfit.hair);
      strokePath(ctx, "M-18-9Q0-15 18-9", outfit.trim, 6);
      strokePath(ctx, "M-13 10L-6 11M13 10L6 11", outfit.shade, 3);
      return;
    }
    fillPath(ctx, "M-18-8Q-42-10-36-40Q-32-22-14-22ZM18-8Q42-10 36-40Q32-22 14-22Z", "#f5ecd7");
    face(ctx, outfit);
    fillPath(ctx, BEARD, outfit.hair);
    fillPath(ctx, "M-21-3Q-21-30 0-30Q21-30 21-3H4L0 9L-4-3Z", DULL_STEEL);
    strokePath(ctx, "M-19-6H19", outfit.trim, 4);
  },
  assassin(ctx, outfit) {
    strokePath(ctx, "M-24 20L-38-16M24 20L38-16", STEEL, 5);
    fillPath(ctx, "M0-40Q26-26 29 12Q18 32 0 34Q-18 32-29 12Q-26-26 0-40Z", outfit.cloth);
    fillPath(ctx, "M0-40Q26-26 29 12Q18 32 0 34Z", "#00000030");
    fillPath(ctx, "M0-20Q17-12 19 8Q10 24 0 25Q-10 24-19 8Q-17-12 0-20Z", INK);
    if (outfit.second) fillPath(ctx, "M0-14L15-6L11 14L0 24L-11 14L-15-6Z", "#eef0f2");
    else fillPath(ctx, "M-18 9H18Q10 24 0 25Q-10 24-18 9Z", outfit.shade);
    fillPath(ctx, "M-14-4L-3 1L-11 4ZM14-4L3 1L11 4Z", outfit.second ? INK : outfit.trim);
  },
  mage(ctx, outfit) {
    if (!outfit.second) fillPath(ctx, LOCKS, outfit.hair);
    face(ctx, outfit);
    if (outfit.second) fillPath(ctx, BEARD, "#eef0f2");
    fillPath(ctx, "M-19-12L-6-40Q4-50 22-40Q10-38 10-32L19-12Z", outfit.cloth);
    fillPath(ctx, "M-40-4Q0-26 40-4Q0-8-40-4Z", outfit.cloth);
    strokePath(ctx, "M-38-4Q0-8 38-4", outfit.shade, 3);
    strokePath(ctx, "M-15-17Q0-21 15-17", outfit.trim, 4);
    glow(ctx, 31, 24, 15, "#fff", "#ffffff00");
  },
  marksman(ctx, outfit) {
    strokePath(ctx, "M-30-26Q-50 4-30 36", "#e8c58a", 5);
    strokePath(ctx, "M-30-26V36", "#ffffffaa", 1.5);
    if (outfit.second) fillPath(ctx, LOCKS, outfit.hair);
    face(ctx, outfit);
    fillPath(ctx, "M8-18Q16-44 38-40Q34-22 8-14Z", outfit.trim);
    const cap = "M-24-5Q-16-34 6-30Q20-24 24-5Q0-14-24-5Z";
    fillPath(ctx, outfit.second ? cap : "M-31-14L-14-18Q0-38 14-18L31-14L0-3Z", outfit.cloth);
    if (!outfit.second) strokePath(ctx, "M-9 14Q0 8 9 14", outfit.hair, 4);
  },
  support(ctx, outfit) {
    if (!outfit.second) ring(ctx, 0, -8, 32, "#ffe9a3", 4);
    fillPath(
      ctx,
      "M0-31Q26-28 26 4L30 34H-30L-26 4Q-26-28 0-31Z",
      outfit.second ? outfit.hair : "#f4f1e8",
    );
    face(ctx, outfit);
    if (outfit.second) {
      fillPath(ctx, "M-33-5Q-28-38 0-38Q28-38 33-5Q0-14-33-5Z", outfit.cloth);
      strokePath(ctx, "M-16-21h1M2-29h1M17-19h1", "#fff", 8);
    } else {
      fillPath(ctx, "M-18-2Q-18-22 0-22Q18-22 18-2Q6-6 0-14Q-6-6-18-2Z", outfit.hair);
      disc(ctx, 0, -19, 4, outfit.trim);
    }
  },
};
