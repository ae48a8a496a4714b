#include "board/match/match.h"

#include <stdlib.h>

#include "base/pool.h"
#include "board/formats/record_line.h"
#include "board/match/repeats.h"

enum { SLOTS_PER_JOB = 16 };

struct slot {
    uint64_t index;
    unsigned players[2]; /* By side: an entrant's number. */
    struct board_record record;
    struct board_game_report report;
};

struct board_match {
    struct board_match_settings settings;
    struct pool *pool;
    struct slot *slots;
    struct board_picker *pickers; /* For each job, one for each entrant. */

    uint64_t queued, queued_per_pair;
    struct output openings; /* As lines, if they may be needed again. */

    /* These belong to the pool while it runs. */
    struct board_match_result result;
    struct board_repeats repeats;
    bool closed, failed;
    struct error failure;
};

static size_t slot_count(const struct board_match *match)
{
    return (size_t)match->settings.jobs * SLOTS_PER_JOB;
}

static size_t picker_count(const struct board_match *match)
{
    return (size_t)match->settings.jobs * match->settings.entrant_count;
}

static struct board_entrant *entrant_playing(const struct board_match *match,
                                             const struct slot *slot, enum side side)
{
    return &match->settings.entrants[slot->players[side]];
}

static void play(void *context, size_t index, unsigned worker)
{
    struct board_match *match = context;
    struct slot *slot = &match->slots[index];
    struct board_picker *own = &match->pickers[(size_t)worker * match->settings.entrant_count];
    struct board_picker *const pickers[] = {&own[slot->players[SIDE_X]],
                                            &own[slot->players[SIDE_O]]};

    if (latch_is_set(match->settings.stop)) {
        slot->report = (struct board_game_report){.end = GAME_ABANDONED};
        return;
    }
    board_referee_play(&slot->record, pickers, latch_fd(match->settings.stop), &slot->report);
    board_record_set_note(&slot->record, "x", entrant_playing(match, slot, SIDE_X)->name);
    board_record_set_note(&slot->record, "o", entrant_playing(match, slot, SIDE_O)->name);
    if (slot->report.end == GAME_FAILED)
        latch_set(match->settings.stop);
}

static enum points points_for_earlier(const struct slot *slot)
{
    const enum outcome outcome = board_record_outcome(&slot->record);

    if (outcome == OUTCOME_DRAW)
        return POINTS_DRAW;
    const enum side winner = outcome == OUTCOME_X_WINS ? SIDE_X : SIDE_O;
    return slot->players[winner] < slot->players[side_other(winner)] ? POINTS_WIN : POINTS_LOSS;
}

/* Returns whether the match goes on. */
static bool count_game(struct board_match *match, const struct slot *slot)
{
    const struct board_match_settings *settings = &match->settings;
    const unsigned x = slot->players[SIDE_X], o = slot->players[SIDE_O];
    struct board_match_result *result = &match->result;
    struct board_match_game game = {
        .number = slot->index + 1,
        .record = &slot->record,
        .players = {&settings->entrants[x], &settings->entrants[o]},
        .tally = &result->tally,
    };

    board_tally_add(&result->tally, slot->index, points_for_earlier(slot));
    if (slot->report.end == GAME_FORFEITED) {
        game.forfeit = slot->report.reason.text;
        entrant_playing(match, slot, slot->record.position.turn)->forfeits++;
    } else {
        board_repeats_add(&match->repeats, &slot->record, MIN(x, o) * ENTRANTS_MAX + MAX(x, o));
    }
    return settings->finished(settings->context, &game) &&
           (!settings->has_sprt ||
            board_sprt_verdict(settings->sprt, &result->tally) == SPRT_UNDECIDED);
}

/* Games that ended after the deciding one are dropped, so the verdict does not depend on `jobs`. */
static void conclude(void *context, size_t index, bool idle)
{
    struct board_match *match = context;
    const struct slot *slot = &match->slots[index];

    (void)idle;
    for (enum side side = SIDE_X; side <= SIDE_O; side++)
        entrant_playing(match, slot, side)->moves += slot->report.asked[side];
    if (slot->report.end == GAME_FAILED) {
        match->failed = true;
        match->failure = slot->report.reason;
    } else if (slot->report.end != GAME_ABANDONED && !match->closed && !count_game(match, slot)) {
        match->closed = true;
        latch_set(match->settings.stop);
    }
}

static void match_free(struct board_match *match)
{
    for (size_t i = 0; match->slots != NULL && i < slot_count(match); i++)
        board_record_free(&match->slots[i].record);
    output_free(&match->openings);
    board_repeats_free(&match->repeats);
    free(match->slots);
    free(match->pickers);
    free(match);
}

static bool set_up(struct board_match *match, struct error *err)
{
    const struct board_match_settings *settings = &match->settings;

    match->slots = calloc(slot_count(match), sizeof *match->slots);
    match->pickers = calloc(picker_count(match), sizeof *match->pickers);
    if (match->slots == NULL || match->pickers == NULL || !board_repeats_init(&match->repeats, err))
        return error_no_memory(err);
    for (size_t i = 0; i < slot_count(match); i++)
        board_record_init(&match->slots[i].record);
    for (size_t i = 0; i < picker_count(match); i++)
        board_picker_init(&match->pickers[i],
                          settings->entrants[i % settings->entrant_count].picker);

    match->pool =
        pool_start(&(struct pool_plan){play, conclude, match, slot_count(match), settings->jobs});
    return match->pool != NULL || error_set(err, "cannot start a thread");
}

unsigned board_match_jobs_possible(const struct board_match_settings *settings)
{
    unsigned kept = 0;

    for (unsigned i = 0; i < settings->entrant_count; i++)
        kept += settings->entrants[i].picker.keep;

    /* Those that are not kept take turns. */
    const unsigned per_job = MAX(kept + (kept < settings->entrant_count), 1);
    return MAX(process_allow(settings->jobs * per_job) / per_job, 1);
}

struct board_match *board_match_start(const struct board_match_settings *settings,
                                      struct error *err)
{
    struct board_match *match = malloc(sizeof *match);

    if (match == NULL) {
        error_format(err, 0, "out of memory");
        return NULL;
    }
    *match = (struct board_match){.settings = *settings, .openings = output_in_memory()};
    if (set_up(match, err))
        return match;
    match_free(match);
    return NULL;
}

static bool wants_more(const struct board_match *match)
{
    return (match->settings.games == 0 || match->queued_per_pair < match->settings.games) &&
           !latch_is_set(match->settings.stop);
}

static void queue_game(struct board_match *match, const struct board_record *opening, unsigned x,
                       unsigned o)
{
    struct slot *slot = &match->slots[pool_claim(match->pool)];

    slot->index = match->queued++;
    slot->players[SIDE_X] = x;
    slot->players[SIDE_O] = o;
    board_record_copy(&slot->record, opening);
    pool_submit(match->pool);
}

/* All pairs play one opening before any plays the next, so a match that is cut short is fair. */
static void queue_round(struct board_match *match, const struct board_record *opening)
{
    const struct board_match_settings *settings = &match->settings;
    const bool return_game = settings->games != match->queued_per_pair + 1;

    for (unsigned a = 0; a < settings->entrant_count; a++) {
        for (unsigned b = a + 1; b < settings->entrant_count && wants_more(match); b++) {
            queue_game(match, opening, a, b);
            if (return_game)
                queue_game(match, opening, b, a);
        }
    }
    match->queued_per_pair += return_game ? 2 : 1;
}

bool board_match_add_opening(struct board_match *match, const struct board_record *opening)
{
    if (match->settings.games > 0)
        board_record_write(&match->openings, opening);
    queue_round(match, opening);
    return wants_more(match);
}

static bool reuse_openings(struct board_match *match, struct error *err)
{
    struct span rest = span_of(""), line;
    struct board_record opening;
    bool ok = output_ok(&match->openings) || !wants_more(match) || error_no_memory(err);

    board_record_init(&opening);
    while (ok && match->openings.len > 0 && wants_more(match)) {
        span_split(rest.len > 0 ? rest : output_text(&match->openings), '\n', &line, &rest);
        ok = board_record_parse_line(&opening, line, err);
        if (ok)
            queue_round(match, &opening);
    }
    board_record_free(&opening);
    return ok;
}

static void close_pickers(struct board_match *match)
{
    for (size_t i = 0; i < picker_count(match); i++) {
        struct board_picker *picker = &match->pickers[i];

        if (latch_is_set(match->settings.stop))
            board_picker_cancel(picker);
        board_picker_close(picker);
        match->settings.entrants[i % match->settings.entrant_count].cpu_ns += picker->cpu_ns;
    }
}

bool board_match_finish(struct board_match *match, struct board_match_result *result,
                        struct error *err)
{
    bool ok = reuse_openings(match, err);

    pool_stop(match->pool);
    close_pickers(match);
    *result = match->result;
    result->repeats = match->repeats.count;
    if (match->failed) {
        *err = match->failure;
        ok = false;
    }
    match_free(match);
    return ok;
}
