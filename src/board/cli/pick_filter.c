#include "board/cli/pick_filter.h"

#include "base/number.h"
#include "board/formats/move.h"

const char *const board_pick_print_names[] = {"board",    "move",  "scores", "notes",
                                              "analysis", "lines", NULL};

/* One ply of one record. */
struct pick {
    struct job *job;
    struct board_pick_settings *settings;
    struct board_engines *engines;
    struct random random;
    struct board_request request;
    const struct decision *decision;
};

static bool parse_plies(const struct store *store, const char *value, struct error *err)
{
    uint64_t plies = PLIES_ALL;

    if (strcmp(value, "all") != 0 && (!number_parse_uint(span_of(value), &plies) || plies == 0))
        return error_set(err, "'%s' is neither a whole number above 0 nor all", value);
    *(int *)store->target = (int)MIN(plies, PLIES_ALL);
    return true;
}

struct option board_option_plies(int *plies)
{
    *plies = 1;
    return (struct option){
        0, "plies", "N|all", "go on playing both sides", {.parse = parse_plies, .target = plies}};
}

static void write_scores(const struct pick *pick)
{
    const struct decision *decision = pick->decision;

    for (int i = 0; i < decision->ranked.count; i++)
        output_format(pick->job->out, "%s%s=%d", i > 0 ? " " : "",
                      board_move_name(pick->request.position, decision->ranked.moves[i]).text,
                      decision->scores[i]);
    output_char(pick->job->out, '\n');
}

static void write_record(const struct pick *pick)
{
    board_record_write_as(pick->job->out, pick->job->record, pick->settings->format);
}

static void note_analysis(const struct pick *pick)
{
    const struct decision *decision = pick->decision;
    struct board_record *record = pick->job->record;

    record->choices.count = record->scores.count = 0;
    record->analysis = decision->analysis;
    for (int i = 0; i < decision->ranked.count; i++)
        if (decision->scorer.strategy != NULL ||
            board_move_list_has(&decision->kept, decision->ranked.moves[i]))
            board_move_scores_add(&record->scores, decision->ranked.moves[i], decision->scores[i]);
}

static bool write_lines(struct pick *pick)
{
    const struct decision *decision = pick->decision;

    note_analysis(pick);
    for (int i = 0; i < decision->ranked.count; i++) {
        if (!board_move_list_has(&decision->kept, decision->ranked.moves[i]))
            continue;
        if (!board_decision_line(decision, &pick->request, i, pick->engines, &pick->random,
                                 &pick->job->record->analysis, &pick->job->err))
            return false;
        write_record(pick);
    }
    return true;
}

/* The forms that show the position before the move. */
static bool write_findings(struct pick *pick)
{
    struct board_record *record = pick->job->record;

    switch (pick->settings->print) {
    case PRINT_SCORES:
        write_scores(pick);
        break;
    case PRINT_NOTES:
        board_move_list_copy(&record->choices, &pick->decision->kept);
        record->scores.count = 0;
        record->analysis = pick->decision->analysis;
        write_record(pick);
        break;
    case PRINT_ANALYSIS:
        note_analysis(pick);
        write_record(pick);
        break;
    case PRINT_LINES:
        return write_lines(pick);
    case PRINT_BOARD:
    case PRINT_MOVE:
        break;
    }
    return true;
}

static enum detail detail_for(enum board_pick_print print)
{
    if (print == PRINT_BOARD || print == PRINT_MOVE)
        return DETAIL_MOVE;
    return print == PRINT_NOTES ? DETAIL_ANALYSIS : DETAIL_SCORES;
}

/* Saved notes of `best` hold its one move as `choices`, so a deeper search would only repeat it. */
static void warn_of_old_choices(const struct job *job, struct board_pick_settings *settings)
{
    const struct board_record *record = job->record;
    struct board_move_list legal;

    if (record->choices.count != 1 ||
        (detail_for(settings->print) != DETAIL_SCORES &&
         settings->strategies.items->strategy != &board_strategy_best))
        return;
    board_position_moves(&record->position, &legal);
    if (legal.count > 1 && !atomic_exchange(&settings->told_of_choices, true))
        report_at(job->file, job->line,
                  "choices=%s leaves only that move; to search them all again, save with "
                  "-p analysis instead of -p notes, or remove the note",
                  board_move_name(&record->position, record->choices.moves[0]).text);
}

/* The random numbers follow from the position and the record's place in the stream, so that pickers
 * which share a seed along a pipeline do not repeat each other's numbers. */
static struct random random_for(const struct board_pick_settings *settings, const struct job *job)
{
    const struct board_position *position = &job->record->position;
    return random_from(settings->seed ^ hash_bytes(position->stones, sizeof position->stones),
                       job->index);
}

/* Chooses and plays one ply, and writes what was asked for. `final` says that no more follow. */
static bool pick_ply(struct job *job, struct board_pick_settings *settings, bool final)
{
    struct board_record *record = job->record;
    struct board_move_list choices;
    struct decision decision;
    struct pick pick;

    pick.job = job;
    pick.decision = &decision;
    pick.settings = settings;
    pick.engines =
        board_engine_pool_engines(settings->pool, job->worker, job->company == COMPANY_NONE);
    pick.random = random_for(settings, job);
    pick.request = (struct board_request){&record->position,
                                          &choices,
                                          settings->limits,
                                          {.found = settings->trace ? board_trace_found : NULL}};
    if (!board_record_choices(record, &choices, &job->err))
        return false;
    warn_of_old_choices(job, settings);
    if (!board_strategy_decide(&settings->strategies, &pick.request, detail_for(settings->print),
                               pick.engines, &pick.random, &decision, &job->err))
        return false;
    if (settings->trace && decision.analysis.depth < 0)
        board_trace_found(NULL, &record->position, &decision.analysis);
    if (!write_findings(&pick))
        return false;
    board_record_play(record, decision.analysis.best);

    const bool last = final || board_record_outcome(record) != OUTCOME_ONGOING;
    if (settings->print == PRINT_MOVE) {
        board_move_write(job->out, &record->position, record->last);
        output_char(job->out, last || settings->each ? '\n' : ' ');
    } else if (settings->print == PRINT_BOARD && (last || settings->each)) {
        board_record_write_as(job->out, record, settings->format);
    }
    return true;
}

static enum status pick_record(struct job *job, void *context)
{
    struct board_pick_settings *settings = context;
    struct board_record *record = job->record;

    if (board_record_outcome(record) != OUTCOME_ONGOING) {
        if (settings->print == PRINT_MOVE || settings->print == PRINT_SCORES)
            output_string(job->out, "none\n");
        else
            board_record_write_as(job->out, record, settings->format);
        return STATUS_OK;
    }
    if (settings->plies == PLIES_ALL)
        board_record_keep_history(record);
    for (int ply = 1; ply <= settings->plies && board_record_outcome(record) == OUTCOME_ONGOING;
         ply++)
        if (!pick_ply(job, settings, ply == settings->plies))
            return STATUS_ERROR;
    return STATUS_OK;
}

static void warn_of_idle_strategy(const struct board_strategy_list *list)
{
    for (int i = 1; i < list->count; i++)
        if (list->items[i - 1].strategy == &board_strategy_best &&
            list->items[i].strategy == &board_strategy_random)
            report("best keeps one move, so random has no choice; near,random varies among ties, "
                   "and top:N,random among the N best");
}

enum status board_pick_files(char *const *paths, struct board_pick_settings *settings)
{
    struct board_engine_pool *pool = settings->pool;
    const struct board_record_filter filter = {
        .process = pick_record,
        .context = settings,
        .reading.hints = settings->hints,
        .jobs = board_engine_pool_jobs(pool, settings->trace),
        .slow = board_strategy_list_searches(&settings->strategies),
    };
    enum status status =
        board_book_option_load(&settings->book, &settings->strategies, &settings->hints);

    warn_of_idle_strategy(&settings->strategies);
    if (status == STATUS_OK)
        status = board_records_filter(paths, &filter);
    board_book_free(&settings->book.book);
    board_engine_pool_close(pool);
    return status;
}
