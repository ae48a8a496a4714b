#include "board/cli/pick_filter.h"

#include "board/formats/move.h"

static bool ranks_higher(const struct board_request *request, const struct decision *decision,
                         int a, int b)
{
    const struct board_position *position = request->position;
    const int move_a = request->choices->moves[a], move_b = request->choices->moves[b];
    const int score_a = score_for(position->turn, decision->scores[a]);
    const int score_b = score_for(position->turn, decision->scores[b]);

    if (score_a != score_b)
        return score_a > score_b;
    if (move_a == decision->analysis.best || move_b == decision->analysis.best)
        return move_a == decision->analysis.best;
    return board_strategy_prefers(position, move_a, move_b);
}

static void write_scores(struct output *out, const struct board_request *request,
                         const struct decision *decision)
{
    int order[SQUARE_LIMIT];

    for (int i = 0; i < request->choices->count; i++) {
        int place = i;
        for (; place > 0 && ranks_higher(request, decision, i, order[place - 1]); place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    for (int i = 0; i < request->choices->count; i++)
        output_format(out, "%s%s=%d", i > 0 ? " " : "",
                      board_move_name(request->position, request->choices->moves[order[i]]).text,
                      decision->scores[order[i]]);
    output_char(out, '\n');
}

/* Chance follows from the position and the record's place in the stream, so that pickers which
 * share a seed along a pipeline do not repeat each other's numbers. */
static struct random random_for(const struct board_pick_settings *settings, const struct job *job)
{
    const struct board_position *position = &job->record->position;
    return random_from(settings->seed ^ hash_bytes(position->stones, sizeof position->stones),
                       job->index);
}

/* Chooses and plays one ply, and writes what was asked for. `final` says that no more follow. */
static bool pick_ply(struct job *job, const struct board_pick_settings *settings, bool final)
{
    struct board_record *record = job->record;
    struct random random = random_for(settings, job);
    struct board_engines *engines =
        board_engine_pool_engines(settings->pool, job->worker, job->company == COMPANY_NONE);
    struct board_move_list choices;
    struct decision decision;
    const struct board_request request = {&record->position,
                                          &choices,
                                          settings->limits,
                                          {.found = settings->trace ? board_trace_found : NULL}};

    if (!board_record_choices(record, &choices, &job->err) ||
        !board_strategy_decide(&settings->strategies, &request,
                               settings->print == PRINT_SCORES ? DETAIL_SCORES : DETAIL_MOVE,
                               engines, &random, &decision, &job->err))
        return false;
    if (settings->trace && decision.analysis.depth < 0)
        board_trace_found(NULL, &record->position, &decision.analysis);
    if (settings->print == PRINT_SCORES) {
        write_scores(job->out, &request, &decision);
    } else if (settings->print == PRINT_NOTES) {
        board_move_list_copy(&record->choices, &decision.kept);
        record->analysis = decision.analysis;
        board_record_write_as(job->out, record, settings->format);
    }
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

enum status board_pick_record(struct job *job, void *context)
{
    const struct board_pick_settings *settings = context;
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
