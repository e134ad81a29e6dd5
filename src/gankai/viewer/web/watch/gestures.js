/** The pointer on the map: a click selects, a drag pans, and two fingers zoom. */

/** @import {ReplayApp} from "./app.js" */

/** CSS pixels that a pointer may move and still click. */
const CLICK_SLACK = 5;

/** Listens to the mouse and to fingers on the map and the minimap. @param {ReplayApp} app */
export function bindGestures(app) {
  const { renderer } = app;
  const { canvas, camera, minimap } = renderer;
  /** The latest event of each pointer that is down. @type {Map<number, PointerEvent>} */
  const held = new Map();
  let dragged = 0;
  renderer.zoomByWheel(() => app.following);
  canvas.onpointerdown = (event) => {
    if (event.isPrimary) held.clear();
    held.set(event.pointerId, event);
    dragged = held.size > 1 ? CLICK_SLACK : 0;
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => held.delete(event.pointerId);
  canvas.onpointermove = (event) => {
    const before = held.get(event.pointerId);
    if (!before || !event.buttons) {
      canvas.style.cursor = heroUnder(app, event) ? "pointer" : "";
      return;
    }
    held.set(event.pointerId, event);
    const other = [...held.values()].find((it) => it !== event);
    dragged += gap(before, event);
    if (other) app.change(() => pinch(app, other, before, event));
    else if (dragged >= CLICK_SLACK) {
      const [right, down] = [before.clientX - event.clientX, before.clientY - event.clientY];
      app.change(() => {
        app.following = false;
        camera.pan(right * camera.dpr, down * camera.dpr);
      });
    }
  };
  canvas.onclick = (event) => {
    const hero = dragged < CLICK_SLACK && heroUnder(app, event);
    if (hero) app.change(() => app.select(hero.unit.id));
  };
  canvas.ondblclick = (event) => {
    if (heroUnder(app, event)) app.change(() => app.follow(true));
  };
  minimap.canvas.onpointerdown = minimap.canvas.onpointermove = (event) => {
    if (!event.buttons) return;
    app.change(() => {
      app.following = false;
      camera.lookAt(minimap.place(event));
    });
  };
}

/** Zooms about the finger that has not moved, or about a followed hero. @param {ReplayApp} app
 * @param {PointerEvent} still @param {PointerEvent} from @param {PointerEvent} to */
function pinch({ renderer, following }, still, from, to) {
  const factor = Math.max(1, gap(still, to)) / Math.max(1, gap(still, from));
  renderer.camera.zoomBy(factor, following ? undefined : renderer.place(still));
  renderer.viewport = renderer.camera.snapshot();
}

/** In CSS pixels. @param {PointerEvent} a @param {PointerEvent} b */
function gap(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** @param {ReplayApp} app @param {MouseEvent} event */
function heroUnder({ renderer, scene }, event) {
  return scene && renderer.pick(scene, renderer.place(event), (unit) => unit.kind === "hero");
}
