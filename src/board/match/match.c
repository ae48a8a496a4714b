#include "board/match/match.h"

#include <stdlib.h>

#include "base/pool.h"
#include "board/formats/record_line.h"
#include "board/match/repeats.h"

enum { SLOTS_PER_JOB = 16 };

struct slot {
    uint64_t index;
    struct board_record record;
    struct board_game_report report;
};

struct table {
    struct board_picker pickers[2]; /* By entrant. */
};

struct board_match {
    struct board_match_settings settings;
    struct pool *pool;
    struct slot *slots;
    struct table *tables; /* One for each job. */

    uint64_t queued;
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

static enum entrant entrant_playing(const struct slot *slot, enum side side)
{
    return (slot->index % 2 == 0) == (side == SIDE_X) ? ENTRANT_A : ENTRANT_B;
}

static void play(void *context, size_t index, unsigned worker)
{
    struct board_match *match = context;
    struct slot *slot = &match->slots[index];
    struct board_picker *seated = match->tables[worker].pickers;
    const enum entrant x = entrant_playing(slot, SIDE_X), o = entrant_playing(slot, SIDE_O);
    struct board_picker *const pickers[] = {[SIDE_X] = &seated[x], [SIDE_O] = &seated[o]};
    const char letters[] = {[SIDE_X] = entrant_letter(x), [SIDE_O] = entrant_letter(o)};

    if (latch_is_set(match->settings.stop)) {
        slot->report = (struct board_game_report){.end = GAME_ABANDONED};
        return;
    }
    board_referee_play(&slot->record, pickers, latch_fd(match->settings.stop), &slot->report);
    board_record_set_note(&slot->record, "x", (struct span){&letters[SIDE_X], 1});
    board_record_set_note(&slot->record, "o", (struct span){&letters[SIDE_O], 1});
    if (slot->report.end == GAME_FAILED)
        latch_set(match->settings.stop);
}

static enum points points_for_a(const struct slot *slot)
{
    const enum outcome outcome = board_record_outcome(&slot->record);

    if (outcome == OUTCOME_DRAW)
        return POINTS_DRAW;
    const enum side winner = outcome == OUTCOME_X_WINS ? SIDE_X : SIDE_O;
    return entrant_playing(slot, winner) == ENTRANT_A ? POINTS_WIN : POINTS_LOSS;
}

/* Returns whether the match goes on. */
static bool count_game(struct board_match *match, const struct slot *slot)
{
    const struct board_match_settings *settings = &match->settings;
    struct board_match_result *result = &match->result;
    struct finished_game game = {
        .number = slot->index + 1, .record = &slot->record, .tally = &result->tally};

    board_tally_add(&result->tally, slot->index, points_for_a(slot));
    if (slot->report.end == GAME_FORFEITED) {
        game.forfeit = slot->report.reason.text;
        game.forfeiter = entrant_playing(slot, slot->record.position.turn);
        result->forfeits[game.forfeiter]++;
    } else {
        board_repeats_add(&match->repeats, &slot->record);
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
    match->result.moves[entrant_playing(slot, SIDE_X)] += slot->report.asked[SIDE_X];
    match->result.moves[entrant_playing(slot, SIDE_O)] += slot->report.asked[SIDE_O];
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
    free(match->tables);
    free(match);
}

static bool set_up(struct board_match *match, struct error *err)
{
    const struct board_match_settings *settings = &match->settings;

    match->slots = calloc(slot_count(match), sizeof *match->slots);
    match->tables = calloc(settings->jobs, sizeof *match->tables);
    if (match->slots == NULL || match->tables == NULL || !board_repeats_init(&match->repeats, err))
        return error_no_memory(err);
    for (size_t i = 0; i < slot_count(match); i++)
        board_record_init(&match->slots[i].record);
    process_allow(settings->jobs * (unsigned)COUNT(settings->pickers));
    for (unsigned job = 0; job < settings->jobs; job++)
        for (size_t i = 0; i < COUNT(settings->pickers); i++)
            board_picker_init(&match->tables[job].pickers[i], settings->pickers[i]);

    match->pool =
        pool_start(&(struct pool_plan){play, conclude, match, slot_count(match), settings->jobs});
    return match->pool != NULL || error_set(err, "cannot start a thread");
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
    return (match->settings.games == 0 || match->queued < match->settings.games) &&
           !latch_is_set(match->settings.stop);
}

static void queue_pair(struct board_match *match, const struct board_record *opening)
{
    for (int game = 0; game < 2 && wants_more(match); game++) {
        struct slot *slot = &match->slots[pool_claim(match->pool)];

        slot->index = match->queued++;
        board_record_copy(&slot->record, opening);
        pool_submit(match->pool);
    }
}

bool board_match_add_opening(struct board_match *match, const struct board_record *opening)
{
    if (match->settings.games > 0)
        board_record_write(&match->openings, opening);
    queue_pair(match, opening);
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
            queue_pair(match, &opening);
    }
    board_record_free(&opening);
    return ok;
}

static void dismiss_pickers(struct board_match *match)
{
    for (unsigned job = 0; job < match->settings.jobs; job++) {
        for (size_t i = 0; i < COUNT(match->result.cpu_ns); i++) {
            struct board_picker *picker = &match->tables[job].pickers[i];

            if (latch_is_set(match->settings.stop))
                board_picker_cancel(picker);
            board_picker_close(picker);
            match->result.cpu_ns[i] += picker->cpu_ns;
        }
    }
}

bool board_match_finish(struct board_match *match, struct board_match_result *result,
                        struct error *err)
{
    bool ok = reuse_openings(match, err);

    pool_stop(match->pool);
    dismiss_pickers(match);
    *result = match->result;
    result->repeats = match->repeats.count;
    if (match->failed) {
        *err = match->failure;
        ok = false;
    }
    match_free(match);
    return ok;
}
