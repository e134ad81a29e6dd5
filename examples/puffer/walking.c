// Routed moves: works a hero's stick along the route that the game's own creeps would take.
// That route knows only walls, so a unit in the way is passed by the shortest way round.

enum { LOOKAHEAD = 8, ARRIVED = 8, UNROUTED = 255 };

typedef struct { int x, y; } Cell;

void steer(int hero, float x, float y);

// In cells a tick. The game has yet to set it for a hero that has just come back.
static float speed_of(const Entity *unit) { return unit->move_modifier ? unit->move_modifier : 1; }

static bool same(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }

static int tile(Cell at) {
    bool inside = at.x >= 0 && at.x < SIDE && at.y >= 0 && at.y < SIDE;
    return inside ? game.map->grid[map_offset(game.map, at.y, at.x)] : WALL;
}

static Cell beside(Cell at, int way) { return (Cell){at.x + ATN_MAP[1][way], at.y + ATN_MAP[0][way]}; }

// An index of ATN_MAP, ARRIVED or UNROUTED.
static int way_to(Cell from, Cell to) {
    if (tile(to) == WALL) return UNROUTED;
    unsigned char *ways = &game.ai_paths[ai_offset(to.y, to.x, 0, 0)];
    if (ways[to.y * SIDE + to.x] == UNROUTED) bfs(game.map, ways, game.ai_path_buffer, to.y, to.x);
    return ways[from.y * SIDE + from.x];
}

// The cell nearest to `goal` that can be walked to.
static Cell reachable(Cell from, Cell goal) {
    Cell best = from;
    float least = INFINITY;
    for (int ring = 0; ring < least && ring < SIDE; ring++)
        for (int dy = -ring; dy <= ring; dy++)
            for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                Cell at = {goal.x + dx, goal.y + dy};
                if (hypotf(dx, dy) < least && way_to(from, at) != UNROUTED)
                    best = at, least = hypotf(dx, dy);
            }
    return best;
}

// The first cell of the shortest way over empty cells, or `from` if there is no short one.
static Cell detour(Cell from, Cell to) {
    enum { REACH = 2 * LOOKAHEAD, WIDTH = 2 * REACH + 1 };
    bool seen[WIDTH][WIDTH] = {0};
    Cell queue[WIDTH * WIDTH + 1] = {to};
    for (int head = 0, tail = 1; head < tail; head++)
        for (int way = 0; way < ARRIVED; way++) {
            Cell at = beside(queue[head], way);
            int x = at.x - from.x + REACH, y = at.y - from.y + REACH;
            if (same(at, from)) return queue[head];
            if (x < 0 || x >= WIDTH || y < 0 || y >= WIDTH || seen[y][x] || tile(at) != EMPTY) continue;
            seen[y][x] = true;
            queue[tail++] = at;
        }
    return from;
}

// Steers at a point, unless the step would end in another cell that is taken.
static bool try_step(int hero, float x, float y, bool stop_there) {
    Entity *me = &game.entities[hero];
    float dx = x - me->x, dy = y - me->y, speed = speed_of(me);
    float length = fmaxf(hypotf(dx, dy), stop_there ? speed : 1e-3f);
    dx = roundf(STICK * dx / length) / STICK, dy = roundf(STICK * dy / length) / STICK;
    Cell lands = {me->x + speed * dx, me->y + speed * dy};
    if (tile(lands) != EMPTY && !same(lands, (Cell){me->x, me->y})) return false;
    steer(hero, dx, dy);
    return true;
}

void walk(int hero, float x, float y) {
    Entity *me = &game.entities[hero];
    Cell from = {me->x, me->y}, asked = {fminf(fmaxf(x, 0), SIDE - 1), fminf(fmaxf(y, 0), SIDE - 1)};
    Cell goal = reachable(from, asked), route[LOOKAHEAD], at = from;
    int cells = 0, last_empty = -1;
    bool blocked = false;
    for (int way; cells < LOOKAHEAD && (way = way_to(at, goal)) < ARRIVED; cells++) {
        at = route[cells] = beside(at, way);
        if (tile(at) != EMPTY) continue;
        blocked |= last_empty < cells - 1;
        last_empty = cells;
    }
    if (cells <= 1 && same(goal, asked) && try_step(hero, x, y, true)) return;
    if (cells == 0) return;
    Cell next = blocked ? detour(from, route[last_empty]) : from;
    if (same(next, from)) next = route[0];
    // A fast hero covers two cells in a tick.
    bool runs = speed_of(me) > 1 && !blocked && cells > 1;
    if (runs && try_step(hero, route[1].x + .5f, route[1].y + .5f, false)) return;
    if (try_step(hero, next.x + .5f, next.y + .5f, speed_of(me) > 1)) return;
    // It would clip a corner, which it does not from the middle of its own cell.
    try_step(hero, from.x + .5f, from.y + .5f, true);
}
