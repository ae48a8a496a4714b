#include "board/cli/rating.h"

#include <inttypes.h>
#include <unistd.h>

enum { NAMES_IN_WARNING = 3 };

enum flaw { FLAW_UNFINISHED, FLAW_NAMELESS, FLAW_SELF_PLAY, FLAW_NONE };

static const char *const flaw_reasons[FLAW_NONE] = {
    [FLAW_UNFINISHED] = "it has no result",
    [FLAW_NAMELESS] = "it does not name both players in x= and o=",
    [FLAW_SELF_PLAY] = "both players have the same name",
};

struct run {
    struct board_results results;
    struct output names[2]; /* Of the game in hand, by side. */
    bool failed;
    struct skipped {
        uint64_t count;
        const char *file; /* Of the first. */
        size_t line;
    } skipped[FLAW_NONE];
};

/* Empty if it is unknown, for which PGN has "?". */
static struct span name_in(const struct board_record *record, const char *key, struct output *text)
{
    struct span value;

    output_clear(text);
    if (board_record_find_note(record, key, &value))
        board_note_unescape(text, value);

    const struct span name = span_trim(output_text(text));
    return span_is(name, "?") ? span_of("") : name;
}

static enum flaw flaw_of(enum outcome outcome, struct span x, struct span o)
{
    if (outcome == OUTCOME_ONGOING)
        return FLAW_UNFINISHED;
    if (x.len == 0 || o.len == 0)
        return FLAW_NAMELESS;
    return x.len == o.len && memcmp(x.text, o.text, x.len) == 0 ? FLAW_SELF_PLAY : FLAW_NONE;
}

static bool count_game(struct run *run, struct job *job)
{
    const struct span x = name_in(job->record, "x", &run->names[SIDE_X]);
    const struct span o = name_in(job->record, "o", &run->names[SIDE_O]);
    const enum outcome outcome = board_record_outcome(job->record);
    const enum flaw flaw = flaw_of(outcome, x, o);

    if (!output_ok(&job->record->extra) || !output_ok(&run->names[SIDE_X]) ||
        !output_ok(&run->names[SIDE_O]))
        return error_no_memory(&job->err);
    if (flaw == FLAW_NONE)
        return board_results_add(&run->results, x, o, outcome, &job->err);
    if (run->skipped[flaw].count++ == 0)
        run->skipped[flaw] = (struct skipped){1, job->file, job->line};
    return true;
}

static enum status take_game(struct job *job, void *context)
{
    struct run *run = context;

    job->is_last = run->failed = !count_game(run, job);
    return run->failed ? STATUS_ERROR : STATUS_OK;
}

/* Returns whether any game was skipped. */
static bool warn_of_skipped(const struct run *run)
{
    bool any = false;

    for (enum flaw flaw = 0; flaw < FLAW_NONE; flaw++) {
        const struct skipped skipped = run->skipped[flaw];

        if (skipped.count == 1)
            report_at(skipped.file, skipped.line, "this game is not rated: %s", flaw_reasons[flaw]);
        else if (skipped.count > 1)
            report_at(skipped.file, skipped.line,
                      "this game and %" PRIu64 " more like it are not rated: %s", skipped.count - 1,
                      flaw_reasons[flaw]);
        any |= skipped.count > 0;
    }
    return any;
}

static bool is_unbeaten(struct board_standing standing)
{
    return standing.wins > 0 && standing.losses == 0;
}

static bool lost_all(struct board_standing standing)
{
    return standing.wins + standing.draws == 0;
}

static void warn_of_players(const struct board_ratings *ratings,
                            bool (*is_meant)(struct board_standing standing), const char *warning)
{
    struct error names = {0};
    uint32_t count = 0;

    for (uint32_t i = 0; i < ratings->count; i++)
        if (is_meant(ratings->ranked[i].standing) && ++count <= NAMES_IN_WARNING)
            error_append(&names, "%s'%.*s'", count > 1 ? ", " : "",
                         SPAN_ARGS(ratings->ranked[i].name));
    if (count > NAMES_IN_WARNING)
        error_append(&names, " and %" PRIu32 " more", count - NAMES_IN_WARNING);
    if (count > 0)
        report("%s %s", names.text, warning);
}

static void warn_of_groups(const struct board_ratings *ratings)
{
    const struct board_rating *best = ratings->ranked, *stranger = best;

    if (ratings->group_count < 2)
        return;
    while (stranger->group == best->group)
        stranger++;
    report("%" PRIu32 " groups never met, such as those of '%.*s' and '%.*s'; each has a mean of "
           "0, and ratings compare only within a group",
           ratings->group_count, SPAN_ARGS(best->name), SPAN_ARGS(stranger->name));
}

static enum status write_ratings(struct output *out, const struct board_results *results,
                                 enum board_standings_form form, bool cross)
{
    struct board_ratings ratings;
    struct error err;

    if (!board_ratings_compute(&ratings, results, &err))
        return report_error(NULL, &err);
    warn_of_groups(&ratings);
    warn_of_players(&ratings, is_unbeaten, "went unbeaten, and may be far stronger than rated");
    warn_of_players(&ratings, lost_all, "lost every game, and may be far weaker than rated");
    if (ratings.gap_winner.len > 0)
        report("one set of players, with '%.*s', won every game against another, with '%.*s'; the "
               "gap may be far wider than rated",
               SPAN_ARGS(ratings.gap_winner), SPAN_ARGS(ratings.gap_loser));
    board_standings_write(out, &ratings, form, cross);
    board_ratings_free(&ratings);
    return STATUS_OK;
}

enum status board_rating_run(char *const *paths, const struct hints *hints,
                             enum board_standings_form form, bool cross)
{
    struct run run = {.names = {output_in_memory(), output_in_memory()}};
    const struct board_record_filter filter = {
        .process = take_game, .context = &run, .reading = {.hints = *hints, .trust_history = true}};
    struct output out = output_to(STDOUT_FILENO);

    board_results_init(&run.results);

    enum status status = board_records_each(paths, &filter, &out);
    if (warn_of_skipped(&run) && run.results.names.count == 0)
        status = status_worst(status, STATUS_NO_ANSWER);
    if (!run.failed)
        status = status_worst(status, write_ratings(&out, &run.results, form, cross));
    board_results_free(&run.results);
    output_free(&run.names[SIDE_X]);
    output_free(&run.names[SIDE_O]);
    return finish_output(&out, status);
}
