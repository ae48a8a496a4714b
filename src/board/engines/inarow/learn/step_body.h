/* The body of gomoku_kernels_generic and its twins. The compiler turns the loops over channels into
 * vector code. Every sum is taken in a fixed order, so the width of the vectors changes nothing. */
#ifndef BOARD_ENGINES_INAROW_LEARN_STEP_BODY_H
#define BOARD_ENGINES_INAROW_LEARN_STEP_BODY_H

#include <string.h>

#include "board/engines/inarow/learn/step.h"

#define FEATURE_TOP ((float)FEATURE_MAX / FEATURE_ONE)
#define POOL_SCALE ((float)FEATURE_ONE / POOL_ONE)
#define POOL_TOP ((float)POOL_MAX / POOL_ONE)
#define HIDDEN_TOP ((float)HIDDEN_MAX / WEIGHT_ONE)
#define QUERY_TOP ((float)QUERY_MAX / QUERY_ONE)
#define LINK_SCALE ((float)WEIGHT_ONE / LINK_ONE)
#define BONUS_SCALE ((float)WEIGHT_ONE / RATING_ONE)
#define LOG2_E 1.44269504F
#define ORDERING_SHARE 0.25F /* Of the loss, where judging has 1. */
#define SLIGHT_BLAME 0.001F

/* Which of a head's bonuses go with a move. */
struct bonuses {
    uint8_t offset[2], crowd, threat[2];
};

/* One step's values, and the gradients by them. Of two views, the mover's comes first. */
struct pass {
    alignas(64) float pool[2][CHANNELS];
    float hidden[CHANNELS], query[2][CHANNELS];
    float by_hidden[CHANNELS], by_query[2][CHANNELS];
    float by_rating[LINE_MAX_AREA];
    struct bonuses bonuses[LINE_MAX_AREA];
    int contexts[2];
    const struct inarow_links *links[2];
    float by_point[LINE_POINTS]; /* What the links add to ratings, and then `by_rating` again. */
};

static ALWAYS_INLINE void add_scaled(float *restrict to, const float *restrict from, float scale)
{
#pragma GCC unroll 8
    for (int i = 0; i < CHANNELS; i++)
        to[i] += scale * from[i];
}

static ALWAYS_INLINE void clamp(float *values, float low, float high)
{
#pragma GCC unroll 8
    for (int i = 0; i < CHANNELS; i++) {
        float value = MAX(values[i], low);
        values[i] = MIN(value, high);
    }
}

/* Stops the gradient where clamp() had an effect. */
static ALWAYS_INLINE void gate(float *restrict gradients, const float *restrict values, float low,
                               float high)
{
#pragma GCC unroll 8
    for (int i = 0; i < CHANNELS; i++) {
        float gradient = gradients[i];
        gradient = values[i] > low ? gradient : 0;
        gradients[i] = values[i] < high ? gradient : 0;
    }
}

static ALWAYS_INLINE float dot_of(const float *restrict a, const float *restrict b, int count)
{
    float eight[8] = {0};
    float four[4];
#pragma GCC unroll 16
    for (int first = 0; first < count; first += 8)
        for (int i = 0; i < 8; i++)
            eight[i] += a[first + i] * b[first + i];
    for (int i = 0; i < 4; i++)
        four[i] = eight[i] + eight[i + 4];
    return (four[0] + four[2]) + (four[1] + four[3]);
}

static ALWAYS_INLINE float dot(const float *restrict a, const float *restrict b)
{
    return dot_of(a, b, CHANNELS);
}

/* Good to four digits. The C library's last bits differ from CPU to CPU. */
static ALWAYS_INLINE float power_of_two(float exponent)
{
    float biased = MIN(MAX(exponent, -60), 60) + 127;
    int32_t whole = (int32_t)biased;
    float part = biased - (float)whole;
    int32_t bits = whole << 23;
    float power = 0;
    memcpy(&power, &bits, sizeof power);
    return power * (1 + part * (0.6951F + part * (0.2276F + part * 0.0773F)));
}

static ALWAYS_INLINE uint16_t embedding_at(const struct gomoku_student *student,
                                           const struct gomoku_note *note, int direction, int side)
{
    return student->embeddings[note->windows[direction] & WINDOW_MASK][side];
}

/* Embeddings are multiples of 1 / FEATURE_ONE, so the pool gathers no rounding errors. */
static void open_note(const struct gomoku_student *student, struct gomoku_note *restrict note,
                      const uint32_t *windows)
{
    const float(*table)[CHANNELS] = student->weights->embedding;
    struct gomoku_sheet *sheet = student->sheet;

    memcpy(note->windows, windows, sizeof note->windows);
    note->open = true;
    for (int side = 0; side < 2; side++) {
        const float *a = table[embedding_at(student, note, 0, side)];
        const float *b = table[embedding_at(student, note, 1, side)];
        const float *c = table[embedding_at(student, note, 2, side)];
        const float *d = table[embedding_at(student, note, 3, side)];
        alignas(64) float features[CHANNELS];
#pragma GCC unroll 8
        for (int i = 0; i < CHANNELS; i++)
            features[i] = (a[i] + b[i]) + (c[i] + d[i]);
        clamp(features, 0, FEATURE_TOP);
        add_scaled(sheet->pool[side], features, POOL_SCALE);
        memcpy(note->features[side], features, sizeof features);
        for (int i = 0; i < CHANNELS; i++)
            note->by_features[side][i] = -sheet->by_pool[side][i];
    }
}

static void close_note(const struct gomoku_student *student, struct gomoku_note *restrict note)
{
    struct gomoku_sheet *sheet = student->sheet;

    note->open = false;
    for (int side = 0; side < 2; side++) {
        add_scaled(sheet->pool[side], note->features[side], -POOL_SCALE);
        add_scaled(note->by_features[side], sheet->by_pool[side], 1);
        gate(note->by_features[side], note->features[side], 0, FEATURE_TOP);
        for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
            add_scaled(student->gradients->embedding[embedding_at(student, note, direction, side)],
                       note->by_features[side], 1);
    }
}

static void update_sheet(const struct gomoku_student *student, const struct inarow_board *board)
{
    for (int row = 0; row < board->rules.height; row++) {
        int end = inarow_point(board->rules.width, row);
        for (int point = inarow_point(0, row); point < end; point++) {
            struct gomoku_note *note = &student->sheet->notes[point];
            if (note->open &&
                memcmp(note->windows, board->window[point], sizeof note->windows) != 0)
                close_note(student, note);
            if (!note->open && board->cell[point] == LINE_EMPTY)
                open_note(student, note, board->window[point]);
        }
    }
}

static void settle(const struct gomoku_student *student)
{
    struct gomoku_sheet *sheet = student->sheet;
    for (int point = 0; point < LINE_POINTS; point++)
        if (sheet->notes[point].open)
            close_note(student, &sheet->notes[point]);
    memset(sheet->by_pool, 0, sizeof sheet->by_pool);
}

/* Returns the chance of a win. */
static float run_head(const struct gomoku_head *restrict head, struct pass *restrict pass)
{
    memset(pass->hidden, 0, sizeof pass->hidden);
    for (int view = 0; view < 2; view++) {
        add_scaled(pass->hidden, head->context[view][pass->contexts[view]], 1);
        for (int i = 0; i < pass->links[view]->count; i++)
            add_scaled(pass->hidden, head->link[view][pass->links[view]->list[i].kind], LINK_SCALE);
        for (int in = 0; in < CHANNELS; in++)
            add_scaled(pass->hidden, head->hidden[view][in], pass->pool[view][in]);
    }
    clamp(pass->hidden, 0, HIDDEN_TOP);
    for (int view = 0; view < 2; view++) {
        memcpy(pass->query[view], head->query_bias[view], sizeof pass->query[view]);
        for (int in = 0; in < CHANNELS; in++)
            if (pass->hidden[in] > 0)
                add_scaled(pass->query[view], head->query[view][in], pass->hidden[in]);
        clamp(pass->query[view], -QUERY_TOP, QUERY_TOP);
    }
    return 1 / (1 + power_of_two(-LOG2_E * (dot(pass->hidden, head->score) + head->score_bias)));
}

static ALWAYS_INLINE struct bonuses bonuses_at(const struct inarow_state *position, int point)
{
    return (struct bonuses){
        .offset = {inarow_model_offset_kind(point, position->recent[0]),
                   inarow_model_offset_kind(point, position->recent[1])},
        .crowd = position->crowd[point],
        .threat = {position->board.threat[position->side][point],
                   position->board.threat[!position->side][point]},
    };
}

static void spread_links(const struct gomoku_head *restrict head, struct pass *restrict pass)
{
    memset(pass->by_point, 0, sizeof pass->by_point);
    for (int view = 0; view < 2; view++) {
        for (int i = 0; i < pass->links[view]->count; i++) {
            const struct inarow_link link = pass->links[view]->list[i];
            const float *bonuses = head->near_link[view][link.kind];
            pass->by_point[link.point] += bonuses[0];
#pragma GCC unroll 6
            for (int n = 0; n < LINK_NEIGHBOURS; n++)
                pass->by_point[inarow_link_neighbour(link, n)] +=
                    (float)(link.open >> n & 1) * bonuses[inarow_link_distance(n)];
        }
    }
}

static void blame_links(const struct gomoku_step *step, struct gomoku_head *restrict gradients,
                        struct pass *restrict pass)
{
    memset(pass->by_point, 0, sizeof pass->by_point);
    for (int i = 0; i < step->move_count; i++)
        pass->by_point[step->moves[i]] = BONUS_SCALE * pass->by_rating[i];
    for (int view = 0; view < 2; view++) {
        for (int i = 0; i < pass->links[view]->count; i++) {
            const struct inarow_link link = pass->links[view]->list[i];
            float *bonuses = gradients->near_link[view][link.kind];
            bonuses[0] += pass->by_point[link.point];
#pragma GCC unroll 6
            for (int n = 0; n < LINK_NEIGHBOURS; n++)
                bonuses[inarow_link_distance(n)] +=
                    (float)(link.open >> n & 1) * pass->by_point[inarow_link_neighbour(link, n)];
        }
    }
}

/* Sets `bonuses` and `by_rating` for the candidates. */
static void rate_moves(const struct gomoku_step *step, const struct gomoku_sheet *sheet,
                       const struct gomoku_head *head, struct pass *restrict pass,
                       struct gomoku_guess *guess)
{
    int side = step->position->side;
    float odds[LINE_MAX_AREA];
    float best = -1e9F;
    float query[2][CHANNELS];
    memcpy(query[side], pass->query[0], sizeof query[0]);
    memcpy(query[!side], pass->query[1], sizeof query[0]);
    for (int i = 0; i < step->move_count; i++) {
        const struct gomoku_note *note = &sheet->notes[step->moves[i]];
        struct bonuses at = bonuses_at(step->position, step->moves[i]);
        float bonus = head->offset[0][at.offset[0]] + head->offset[1][at.offset[1]] +
                      head->crowd[at.crowd] + head->threat[at.threat[0]][at.threat[1]] +
                      pass->by_point[step->moves[i]];
        pass->bonuses[i] = at;
        odds[i] = dot_of(&note->features[0][0], &query[0][0], FEATURES) + BONUS_SCALE * bonus;
        best = MAX(best, odds[i]);
    }
    float total = 0;
    for (int i = 0; i < step->move_count; i++) {
        odds[i] = power_of_two(odds[i] - best);
        total += odds[i];
    }
    float scale = ORDERING_SHARE / LOG2_E / total;
    for (int i = 0; i < step->move_count; i++) {
        pass->by_rating[i] = scale * odds[i];
        if (i == step->played) {
            pass->by_rating[i] -= scale * total;
            guess->played_share = odds[i] / total;
            guess->played_first = odds[i] >= 1;
        }
    }
}

/* Most moves have only slight blame, and passing it all on would take long. Dropping it would let
 * their ratings creep up, so it is saved up, and the move that fills the measure takes it. */
static void blame_ratings(const struct gomoku_step *step, struct gomoku_sheet *restrict sheet,
                          struct gomoku_head *restrict gradients, struct pass *restrict pass)
{
    int side = step->position->side;
    float owed = SLIGHT_BLAME / 2;
    for (int i = 0; i < step->move_count; i++) {
        struct gomoku_note *note = &sheet->notes[step->moves[i]];
        float blame = pass->by_rating[i];
        if (blame > 0 && blame < SLIGHT_BLAME) {
            owed += blame;
            if (owed < SLIGHT_BLAME)
                continue;
            owed -= SLIGHT_BLAME;
            blame = SLIGHT_BLAME;
        }
        add_scaled(pass->by_query[0], note->features[side], blame);
        add_scaled(pass->by_query[1], note->features[!side], blame);
        add_scaled(note->by_features[side], pass->query[0], blame);
        add_scaled(note->by_features[!side], pass->query[1], blame);

        struct bonuses at = pass->bonuses[i];
        gradients->offset[0][at.offset[0]] += BONUS_SCALE * blame;
        gradients->offset[1][at.offset[1]] += BONUS_SCALE * blame;
        gradients->crowd[at.crowd] += BONUS_SCALE * blame;
        gradients->threat[at.threat[0]][at.threat[1]] += BONUS_SCALE * blame;
    }
    gradients->offset[0][0] = gradients->offset[1][0] = 0;
}

static void blame_hidden(const struct gomoku_head *restrict head,
                         struct gomoku_head *restrict gradients, struct pass *restrict pass,
                         float by_score)
{
    gradients->score_bias += by_score;
    add_scaled(gradients->score, pass->hidden, by_score);
    memset(pass->by_hidden, 0, sizeof pass->by_hidden);
    add_scaled(pass->by_hidden, head->score, by_score);

    for (int view = 0; view < 2; view++) {
        gate(pass->by_query[view], pass->query[view], -QUERY_TOP, QUERY_TOP);
        add_scaled(gradients->query_bias[view], pass->by_query[view], 1);
        for (int in = 0; in < CHANNELS; in++) {
            if (pass->hidden[in] <= 0)
                continue;
            add_scaled(gradients->query[view][in], pass->by_query[view], pass->hidden[in]);
            pass->by_hidden[in] += dot(head->query[view][in], pass->by_query[view]);
        }
    }
    gate(pass->by_hidden, pass->hidden, 0, HIDDEN_TOP);
}

static void blame_pool(const struct gomoku_head *restrict head,
                       struct gomoku_head *restrict gradients, const struct pass *restrict pass,
                       int view, float *restrict sheet_by_pool)
{
    float by_pool[CHANNELS];
    add_scaled(gradients->context[view][pass->contexts[view]], pass->by_hidden, 1);
    for (int i = 0; i < pass->links[view]->count; i++)
        add_scaled(gradients->link[view][pass->links[view]->list[i].kind], pass->by_hidden,
                   LINK_SCALE);
    for (int in = 0; in < CHANNELS; in++) {
        add_scaled(gradients->hidden[view][in], pass->by_hidden, pass->pool[view][in]);
        by_pool[in] = dot(head->hidden[view][in], pass->by_hidden);
    }
    gate(by_pool, pass->pool[view], 0, POOL_TOP);
    add_scaled(sheet_by_pool, by_pool, POOL_SCALE);
}

static struct gomoku_guess take_step(const struct gomoku_student *student,
                                     const struct gomoku_step *step)
{
    const struct inarow_state *position = step->position;
    enum inarow_model_head_kind kind = inarow_model_head_for(position);
    const struct gomoku_head *head = &student->weights->heads[kind].head;
    struct gomoku_head *gradients = &student->gradients->heads[kind].head;
    struct gomoku_sheet *sheet = student->sheet;
    struct pass pass;

    update_sheet(student, &position->board);
    for (int view = 0; view < 2; view++) {
        pass.contexts[view] = inarow_model_context(&position->board, view ^ position->side);
        pass.links[view] = &step->links[view ^ position->side];
        memcpy(pass.pool[view], sheet->pool[view ^ position->side], sizeof pass.pool[view]);
        clamp(pass.pool[view], 0, POOL_TOP);
    }
    struct gomoku_guess guess = {.chance = run_head(head, &pass)};

    memset(pass.by_query, 0, sizeof pass.by_query);
    if (step->played >= 0) {
        spread_links(head, &pass);
        rate_moves(step, sheet, head, &pass, &guess);
        blame_links(step, gradients, &pass);
        blame_ratings(step, sheet, gradients, &pass);
    }
    blame_hidden(head, gradients, &pass, guess.chance - step->target);
    for (int view = 0; view < 2; view++)
        blame_pool(head, gradients, &pass, view, sheet->by_pool[view ^ position->side]);
    return guess;
}

#endif
