#include <unistd.h>

#include "board/cli/records.h"
#include "board/engines/learn.h"
#include "cli/progress.h"

static enum status add_game(struct job *job, void *learning)
{
    return board_learning_add(learning, job->record, &job->err) ? STATUS_OK : STATUS_ERROR;
}

static void show_progress(void *progress, const char *task, double done)
{
    if (progress_due(progress))
        progress_show("%s: %.0f%%", task, 100 * done);
}

static enum status fit(struct board_learning *learning, struct output *weights, bool quiet)
{
    struct output summary = quiet ? output_in_memory() : output_to(STDERR_FILENO);
    struct error err;
    bool fitted = board_learning_fit(learning, weights, &summary, &err);

    progress_wipe();
    enum status status = finish_output(&summary, STATUS_OK);
    return fitted ? status : report_error(NULL, &err);
}

int main(int argc, char **argv)
{
    struct progress progress;
    struct board_learning learning = {
        .settings = {
            .lambda = -1, .solved_empties = 10, .progress = show_progress, .context = &progress}};
    struct learn_settings *settings = &learning.settings;
    struct board_record_filter filter = {.process = add_game, .context = &learning};
    bool quiet = false;
    const struct option options[] = {
        {0, "weights", "FILE", "go on from these weights, and not from nothing",
         store_string(&settings->weights_path)},
        {0, "epochs", "N", "passes over the games when fitting a network",
         store_int(&settings->epochs, 1, 1000)},
        {0, "lambda", "FRACTION", "how far a label looks ahead: 0 one ply, 1 to the result",
         store_fraction(&settings->lambda)},
        {0, "skip", "PLIES", "learn nothing from each game's first plies, such as random ones",
         store_int(&settings->skipped_plies, 0, MOVE_LIST_MAX)},
        {0, "solve", "N", "othello: solve positions with at most N empty squares (default 10)",
         store_int(&settings->solved_empties, 0, 64)},
        {'q', "quiet", NULL, "do not report the error on held-out games", store_flag(&quiet)},
        board_option_game(&filter.reading.hints),
        option_jobs(&settings->jobs),
        {0},
    };
    const struct usage usage = {
        .name = "board-learn",
        .operands = "[FILE...]",
        .summary = "Fit weights for board-pick to finished games.",
        .examples =
            "board-new othello --random-plies 10 -n 100000 | board-pick -d 4 --plies all |\n"
            "    board-learn --skip 10 >my.weights\n"
            "board-new othello | board-pick --weights my.weights\n",
        .options = options,
    };
    char **paths = options_parse(&usage, argc, argv);
    if (isatty(STDOUT_FILENO))
        report_misuse("weights are not text: send them to a file with >FILE");

    struct output out = output_to(STDOUT_FILENO);
    progress_begin(&progress);
    enum status status = board_records_each(paths, &filter, &out);
    status = status_worst(status, fit(&learning, &out, quiet));
    board_learning_close(&learning);
    return (int)finish_output(&out, status);
}
