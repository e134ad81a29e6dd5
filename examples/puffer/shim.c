// Runs PufferLib's MOBA with no window, one match at a time, for engine.py.
#include <setjmp.h>
#include <stdlib.h>

static int scripted_teams;  // Bit t is set if the game's own script plays team t.
static jmp_buf failed;

// The game's own checks call exit(0), which would end a series as if all were well.
#define exit(status) longjmp(failed, 1)
#include "headless_moba.h"
#undef exit

enum { SIDE = 128, VIEW = 11, CHANNELS = 4, EXTRAS = 26, BUTTONS = 6, STICK = 300 };
enum { OBSERVED = VIEW * VIEW * CHANNELS + EXTRAS };
enum { FAILED = -2, PLAYING = -1, RADIANT, DIRE, BOTH };

static MOBA game;
static unsigned char *ground, observations[NUM_PLAYERS][OBSERVED];
static int actions[NUM_PLAYERS][BUTTONS];
static float rewards[NUM_PLAYERS];
static int ids[NUM_ENTITIES];  // A new creep may take a living one's slot, but not its id.

#include "policy.c"
#include "walking.c"

void load(unsigned char *map, const char *weights_file) {
    size_t cells = SIDE * SIDE;
    ground = memcpy(malloc(cells), map, cells);
    game.ai_path_buffer = calloc(3 * 8 * (cells + 1), sizeof(int));
    game.ai_paths = memset(malloc(cells * cells), 255, cells * cells);
    load_policy(weights_file);
}

void reset(unsigned seed, int scripted) {
    if (game.map) {  // c_reset alone would keep the last match's timers and luck.
        free(game.entities);
        free(game.map->pids);
        c_close(&game);
    }
    srand(seed + 1);  // The seeds 0 and 1 are the same to it.
    scripted_teams = scripted;
    game.log = (Log){0};
    game.should_reset = false;
    game.vision_range = VIEW / 2;
    game.agent_speed = 1;
    game.reward_death = game.reward_xp = game.reward_tower = 1;  // The policy sees only if not 0.
    game.observations = *observations;
    game.actions = memset(actions, 0, sizeof actions);
    game.rewards = rewards;
    for (int slot = 0; slot < NUM_ENTITIES; slot++) ids[slot] = slot;
    reset_policy();
    init_moba(&game, ground);
    c_reset(&game);
}

int step(void) {
    if (setjmp(failed)) return FAILED;
    int creep = game.creep_idx;
    c_step(&game);
    for (; creep != game.creep_idx; creep = (creep + 1) % NUM_CREEPS)
        ids[CREEP_OFFSET + creep] += NUM_ENTITIES;
    memset(actions, 0, sizeof actions);
    if (!game.log.n) return PLAYING;
    return !game.log.dire_victory ? RADIANT : game.log.radiant_victory ? BOTH : DIRE;
}

void steer(int hero, float x, float y) {
    actions[hero][0] = lroundf(STICK * y);
    actions[hero][1] = lroundf(STICK * x);
}

void aim(int hero, int heroes_and_towers) { actions[hero][2] = heroes_and_towers ? 2 : 1; }

void press(int hero, int skill) { actions[hero][3 + skill] = 1; }

// These three are laid out as the tuples of the same names in engine.py.
typedef struct {
    int id, type, team, target, stunned_for, speed_changed_for;
    float x, y, health, speed;
} Body;

typedef struct {
    int level, kills, deaths, last_hits, attack_in, ready_in[3], casts[3], faces_creep;
    float max_health, mana, max_mana, damage;
} Hero;

typedef struct {
    int tier, experience, attack_every;
    float home_x, home_y, health, mana, damage, health_gain, mana_gain, damage_gain;
} Traits;

int read_bodies(Body *out) {
    int count = 0;
    for (int slot = 0; slot < NUM_ENTITIES; slot++) {
        Entity *e = &game.entities[slot];
        if (e->pid < 0 || e->x == 0) continue;  // One that found no room is left in the corner.
        out[count++] = (Body){
            ids[slot], e->entity_type, e->team, e->target_pid < 0 ? -1 : ids[e->target_pid],
            e->stun_timer, e->move_timer, e->x, e->y, e->health, speed_of(e)};
    }
    return count;
}

// Whether the enemy that the hero would aim at is a creep or a neutral.
static bool faces_creep(Entity *hero) {
    Entity *scanned[VIEW * VIEW], **kept = game.scanned_targets[hero->pid];
    memcpy(scanned, kept, sizeof scanned);  // The script acts on a scan that is some ticks old.
    if (setjmp(failed)) return false;
    scan_aoe(&game, hero, game.vision_range, true, false, false, false, false);
    Entity *nearest = nearest_scanned_target(&game, hero);
    memcpy(kept, scanned, sizeof scanned);
    return nearest && (nearest->entity_type == ENTITY_CREEP || nearest->entity_type == ENTITY_NEUTRAL);
}

int read_heroes(Hero *out) {
    for (int slot = 0; slot < NUM_PLAYERS; slot++) {
        Entity *e = &game.entities[slot];
        PlayerLog *log = &game.player_logs[slot];
        out[slot] = (Hero){
            e->level, log->kills, log->deaths, log->creeps_killed + log->neutrals_killed,
            e->basic_attack_timer, {e->q_timer, e->w_timer, e->e_timer},
            {log->usage_q, log->usage_w, log->usage_e}, faces_creep(e),
            e->max_health, e->mana, e->max_mana, e->damage};
    }
    return NUM_PLAYERS;
}

int read_traits(Traits *out, int id) {
    Entity *e = &game.entities[id % NUM_ENTITIES];
    *out = (Traits){
        e->tier, e->xp_on_kill, e->basic_attack_cd, e->spawn_x, e->spawn_y,
        e->max_health, e->max_mana, e->damage,
        e->hp_gain_per_level, e->mana_gain_per_level, e->damage_gain_per_level};
    return 1;
}
