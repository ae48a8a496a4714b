#include "board/cli/reviewing.h"

#include <unistd.h>

#include "board/review/report.h"

const char *const board_review_format_names[] = {"text", "tsv", "json", "svg", NULL};

static enum status review_game(struct job *job, void *context)
{
    static void (*const writers[])(struct output *, const struct board_review *) = {
        [REVIEW_TEXT] = board_review_write_text,
        [REVIEW_TSV] = board_review_write_tsv,
        [REVIEW_JSON] = board_review_write_json,
    };
    struct board_review_settings *settings = context;
    struct board_review review = {.game = job->record, .number = job->index + 1};
    struct board_reviewer reviewer = {
        &settings->strategies, settings->limits,
        board_engine_pool_engines(settings->pool, job->worker, job->company == COMPANY_NONE),
        random_from(settings->seed, job->index)};

    if (!job->record->has_history || job->record->moves.count == 0) {
        report_at(job->file, job->line,
                  "no moves to review; board-pick -p analysis looks at one position");
        return STATUS_NO_ANSWER;
    }
    if (!board_review_game(&review, &reviewer, &job->err))
        return STATUS_ERROR;
    if (settings->format == REVIEW_SVG)
        board_review_write_graph(job->out, &review, settings->graphs++);
    else
        writers[settings->format](job->out, &review);
    return STATUS_OK;
}

enum status board_review_files(char *const *paths, struct board_review_settings *settings)
{
    const bool draws = settings->format == REVIEW_SVG;
    const struct board_record_filter filter = {
        .process = review_game,
        .context = settings,
        .reading.hints = settings->hints,
        .jobs = draws ? 1 : board_engine_pool_size(settings->pool),
        .slow = true,
    };
    struct output out = output_to(STDOUT_FILENO), graphs = output_in_memory();
    const enum status status = board_records_each(paths, &filter, draws ? &graphs : &out);

    if (settings->graphs > 0)
        board_review_write_drawing(&out, &graphs, settings->graphs);
    output_release(&out, &graphs);
    board_engine_pool_close(settings->pool);
    return finish_output(&out, status);
}
