// Plays PufferLib's trained policy: two convolutions, an LSTM and an action head.
//
// PufferLib's own layers read the weights. They run several times slower than a dense layer that
// skips the zeros of its input, so they are kept only to check that one against.
#include "puffernet.h"

enum { TILES = 16, PLANES = TILES + CHANNELS - 1, KERNEL = 5, STRIDE = 3, PATCHES = 9 };
enum { HIDDEN = 128, LOGITS = 23, WEIGHTS = 380056 };

typedef struct {
    float *weights, *bias;  // The weights are by input, then by output.
    int inputs, outputs;
} Dense;

static struct { Conv2D *near, *far; Linear *extras, *merge, *head; LSTM *memory; } theirs;
static struct { Dense near, far, extras, merge, head, input, state; } ours;
static float hidden[NUM_PLAYERS][HIDDEN], cell[NUM_PLAYERS][HIDDEN], logits[NUM_PLAYERS][LOGITS];

static Dense transposed(float *weights, float *bias, int inputs, int outputs) {
    Dense layer = {malloc(inputs * outputs * sizeof(float)), bias, inputs, outputs};
    for (int i = 0; i < inputs; i++)
        for (int o = 0; o < outputs; o++) layer.weights[i * outputs + o] = weights[o * inputs + i];
    return layer;
}

static void forward(const Dense *layer, const float *in, float *restrict out) {
    int outputs = layer->outputs;
    memcpy(out, layer->bias, outputs * sizeof(float));
    for (int i = 0; i < layer->inputs; i++) {
        const float *restrict weights = layer->weights + i * outputs;
        if (in[i] != 0)
            for (int o = 0; o < outputs; o++) out[o] += in[i] * weights[o];
    }
}

static void load_policy(const char *file) {
    Weights *all = load_weights(file, WEIGHTS);
    theirs.near = make_conv2d(all, 1, VIEW, VIEW, PLANES, HIDDEN, KERNEL, STRIDE);
    theirs.far = make_conv2d(all, 1, 3, 3, HIDDEN, HIDDEN, 3, 1);
    theirs.extras = make_linear(all, 1, EXTRAS, HIDDEN);
    theirs.merge = make_linear(all, 1, 2 * HIDDEN, HIDDEN);
    theirs.head = make_linear(all, 1, HIDDEN, LOGITS);
    make_linear(all, 1, HIDDEN, 1);  // The critic, which only training needs.
    LSTM *memory = theirs.memory = make_lstm(all, 1, HIDDEN, HIDDEN);
#define COPY(layer, inputs, outputs) \
    ours.layer = transposed(theirs.layer->weights, theirs.layer->bias, inputs, outputs)
    COPY(near, PLANES * KERNEL * KERNEL, HIDDEN);
    COPY(far, PATCHES * HIDDEN, HIDDEN);
    COPY(extras, EXTRAS, HIDDEN);
    COPY(merge, 2 * HIDDEN, HIDDEN);
    COPY(head, HIDDEN, LOGITS);
    ours.input = transposed(memory->weights_input, memory->bias_input, HIDDEN, 4 * HIDDEN);
    ours.state = transposed(memory->weights_state, memory->bias_state, HIDDEN, 4 * HIDDEN);
}

static void reset_policy(void) {
    memset(hidden, 0, sizeof hidden);
    memset(cell, 0, sizeof cell);
    memset(theirs.memory->state_h, 0, sizeof *hidden);
    memset(theirs.memory->state_c, 0, sizeof *cell);
}

static void decode(int hero, float planes[PLANES][VIEW][VIEW], float extras[EXTRAS]) {
    const unsigned char *seen = observations[hero];
    memset(planes, 0, PLANES * sizeof *planes);
    for (int y = 0; y < VIEW; y++)
        for (int x = 0; x < VIEW; x++, seen += CHANNELS) {
            if (seen[0] < TILES) planes[seen[0]][y][x] = 1;
            for (int c = 1; c < CHANNELS; c++) planes[TILES + c - 1][y][x] = seen[c] / 255.f;
        }
    for (int i = 0; i < EXTRAS; i++) extras[i] = seen[i] / 255.f;
}

static void infer(int hero) {
    float planes[PLANES][VIEW][VIEW], extras[EXTRAS], patch[PLANES][KERNEL][KERNEL];
    float out[HIDDEN], features[HIDDEN][PATCHES], both[2 * HIDDEN];
    float gates[4][HIDDEN], recalled[4][HIDDEN];
    decode(hero, planes, extras);
    for (int at = 0; at < PATCHES; at++) {
        for (int p = 0; p < PLANES; p++)
            for (int y = 0; y < KERNEL; y++)
                memcpy(patch[p][y], &planes[p][at / 3 * STRIDE + y][at % 3 * STRIDE], sizeof **patch);
        forward(&ours.near, (float *)patch, out);
        for (int o = 0; o < HIDDEN; o++) features[o][at] = out[o] > 0 ? out[o] : 0;
    }
    forward(&ours.far, (float *)features, both);
    forward(&ours.extras, extras, both + HIDDEN);
    _relu(both, both, 2 * HIDDEN);
    forward(&ours.merge, both, out);
    _relu(out, out, HIDDEN);
    forward(&ours.input, out, (float *)gates);
    forward(&ours.state, hidden[hero], (float *)recalled);
    for (int i = 0; i < HIDDEN; i++) {
        for (int gate = 0; gate < 4; gate++) gates[gate][i] += recalled[gate][i];
        cell[hero][i] =
            _sigmoid(gates[1][i]) * cell[hero][i] + _sigmoid(gates[0][i]) * tanhf(gates[2][i]);
        hidden[hero][i] = _sigmoid(gates[3][i]) * tanhf(cell[hero][i]);
    }
    forward(&ours.head, hidden[hero], logits[hero]);
}

// Sets the team's controls for the coming tick.
void play_policy(int team) {
    int choices[BUTTONS] = {7, 7, 3, 2, 2, 2};
    for (int hero = team * NUM_PLAYERS / 2; hero < (team + 1) * NUM_PLAYERS / 2; hero++) {
        infer(hero);
        _softmax_multidiscrete(logits[hero], actions[hero], 1, choices, BUTTONS);
        for (int axis = 0; axis < 2; axis++)
            actions[hero][axis] = (actions[hero][axis] - 3) * STICK / 3;
    }
}

// The most that a logit differs from PufferLib's own. Call it after every play_policy of a match.
float policy_error(int hero) {
    float planes[PLANES][VIEW][VIEW], extras[EXTRAS], both[2 * HIDDEN], worst = 0;
    decode(hero, planes, extras);
    conv2d(theirs.near, (float *)planes);
    _relu(theirs.near->output, theirs.near->output, PATCHES * HIDDEN);
    conv2d(theirs.far, theirs.near->output);
    linear(theirs.extras, extras);
    _cat_dim1(theirs.far->output, theirs.extras->output, both, 1, HIDDEN, HIDDEN);
    _relu(both, both, 2 * HIDDEN);
    linear(theirs.merge, both);
    _relu(theirs.merge->output, theirs.merge->output, HIDDEN);
    lstm(theirs.memory, theirs.merge->output);
    linear(theirs.head, theirs.memory->state_h);
    for (int i = 0; i < LOGITS; i++)
        worst = fmaxf(worst, fabsf(theirs.head->output[i] - logits[hero][i]));
    return worst;
}
