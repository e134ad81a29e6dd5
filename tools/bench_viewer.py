"""Measures the page on a 20-minute 10v10 replay with reasons, in headless Chromium."""

import argparse
import os
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from gankai.match.fixture import Fixture, MatchSetup
from gankai.replay import Replay
from gankai.viewer.replay_page import replay_page

OPENINGS = 5
SEEKS = 60
FRAMES = 120
"""At each of three moments."""

# A canvas only notes what to draw. Reading a pixel back makes it do the drawing.
FLUSH = "gankai.renderer.ctx.getImageData(0, 0, 1, 1); document.body.offsetHeight;"

ON_OPENING = f"""
let watch;
Object.defineProperty(globalThis, "gankai", {{
    get: () => watch,
    set(opened) {{ watch = opened; {FLUSH} globalThis.openedAt = performance.now(); }},
}});
"""

SEEK = f"""async (time) => {{
    const start = performance.now();
    await gankai.seek(time);
    gankai.advance(0);
    {FLUSH}
    return performance.now() - start;
}}"""

SETTLE = """async (time) => {
    await gankai.seek(time);
    while (gankai.changed || gankai.renderer.isStale) await new Promise(requestAnimationFrame);
}"""

# One frame of playing at 1x, panels included, for each frame that the browser shows.
PLAY = f"""async (frames) => {{
    const taken = [];
    while (taken.length < frames) {{
        await new Promise(requestAnimationFrame);
        await gankai.replay.load(gankai.time);
        const start = performance.now();
        gankai.playing = true;
        gankai.advance(1 / 60);
        gankai.playing = false;
        {FLUSH}
        taken.push(performance.now() - start);
        gankai.renderer.isStale = false;
    }}
    return taken;
}}"""


def record(path: Path) -> Replay:
    """Records the first seed whose match lasts the 20 minutes."""
    setup = MatchSetup(Fixture(map="10v10", minutes=20))
    for seed in range(1, 21):
        plain = setup.match(seed).run()
        if plain.timed_out:
            recorded = setup.match(seed, replay=path, reasons=True).run()
            print(f"seed {seed}: hash {plain.hash} unrecorded, {recorded.hash} with reasons")
            if plain.hash != recorded.hash:
                sys.exit("Recording reasons changed the match.")
            return Replay.open(path)
    sys.exit("No match of twenty lasted 20 minutes.")


def opened(browser: Browser, url: str) -> tuple[Page, Callable[[], float]]:
    """A tab, and a function that gives its main thread's CPU milliseconds since the last call."""
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.add_init_script(ON_OPENING)
    # An empty file first, or the tab would change process and its counters start again.
    page.goto(url.partition("#")[0] + ".txt")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.goto(url)
    page.wait_for_function("() => globalThis.openedAt")
    readings = [0.0]

    def spent() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        readings.extend(each["value"] for each in metrics if each["name"] == "TaskDuration")
        return (readings[-1] - readings[-2]) * 1000

    return page, spent


def report(name: str, taken: list[float], cpu: float) -> None:
    """Prints the median, the 95th percentile and the mean CPU time, in milliseconds."""
    high = statistics.quantiles(taken, n=20, method="inclusive")[-1]
    print(f"{name:<32}{statistics.median(taken):9.1f}{high:9.1f}{cpu / len(taken):10.1f}")


def measure(browser: Browser, url: str, replay: Replay) -> None:
    """Times opening, seeking and drawing frames, and prints each."""
    print(f"{'milliseconds':<32}{'median':>9}{'95%':>9}{'mean CPU':>10}")
    taken, cpu = [], 0.0
    for _ in range(OPENINGS):
        page, spent = opened(browser, url)
        with page:
            taken.append(page.evaluate("() => openedAt"))
            cpu += spent()
    report("open", taken, cpu)
    hero = replay.observation(0).players[0].hero
    damage = [(sum(hurt for _, hurt in each.damage), each.start) for each in replay.summaries]
    fiercest = [start + 2 for _, start in sorted(damage)[-3:]]
    for name, link in [
        ("whole map", f"hero={hero}&zoom=0"),
        ("following a hero", f"hero={hero}"),
        ("following a hero, in fog", f"hero={hero}&view=blue"),
    ]:
        page, spent = opened(browser, f"{url}#{link}")
        with page:
            spent()
            # Steps of the golden ratio land far apart, so most seeks inflate new chunks.
            times = [replay.end * (number * 0.618 % 1) for number in range(1, SEEKS + 1)]
            report(f"seek, {name}", [page.evaluate(SEEK, time) for time in times], spent())
            taken, cpu = [], 0.0
            for time in fiercest:
                page.evaluate(SETTLE, time)
                spent()
                taken += page.evaluate(PLAY, FRAMES)
                cpu += spent()
            report(f"frame, {name}", taken, cpu)


def main() -> None:
    """Makes the replay's page, and measures it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("replay", nargs="?", type=Path, help="measure this one instead")
    given = parser.parse_args().replay
    chromium = shutil.which(os.environ.get("GANKAI_BROWSER", "chromium"))
    if chromium is None:
        sys.exit("This benchmark needs Chromium: install it, or name it in GANKAI_BROWSER.")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path, page = given or Path(folder, "match.replay"), Path(folder, "match.html")
        replay = Replay.open(path) if given else record(path)
        Path(f"{page}.txt").touch()
        size = page.write_bytes(replay_page(replay))
        print(f"replay {path.stat().st_size / 1e6:.1f} MB, page {size / 1e6:.1f} MB")
        with playwright.chromium.launch(executable_path=chromium) as browser:
            measure(browser, page.as_uri(), replay)


if __name__ == "__main__":
    main()
