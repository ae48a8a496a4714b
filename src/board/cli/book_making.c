#include "board/cli/book_making.h"

#include <inttypes.h>
#include <unistd.h>

struct run {
    struct board_book_settings *settings;
    struct output out;
    uint64_t used, skipped;
    bool out_of_memory;
};

static enum status add_game(struct job *job, void *context)
{
    struct run *run = context;
    const struct board_record *game = job->record;

    if (board_record_outcome(game) == OUTCOME_ONGOING || !game->has_history ||
        game->moves.count == 0) {
        run->skipped++;
        return STATUS_OK;
    }
    run->used++;
    if (board_book_maker_add(&run->settings->maker, game, &job->err))
        return STATUS_OK;
    run->out_of_memory = job->is_last = true;
    return STATUS_ERROR;
}

static bool write_position(const struct board_record *record, void *context)
{
    struct run *run = context;

    board_record_write_as(&run->out, record, run->settings->format);
    return output_ok(&run->out);
}

enum status board_book_from_files(char *const *paths, struct board_book_settings *settings)
{
    struct run run = {.settings = settings, .out = output_to(STDOUT_FILENO)};
    const struct board_record_filter filter = {
        .process = add_game, .context = &run, .reading.hints = settings->hints};
    enum status status = board_records_each(paths, &filter, &run.out);

    if (run.skipped > 0)
        report("skipped %" PRIu64 " of %" PRIu64 " records, for lack of a result or of moves",
               run.skipped, run.skipped + run.used);
    else if (run.used == 0 && status == STATUS_OK)
        report("no games were read");
    if (run.used == 0)
        status = status_worst(status, STATUS_NO_ANSWER);
    if (!run.out_of_memory)
        board_book_maker_each(&settings->maker, write_position, &run);
    board_book_maker_free(&settings->maker);
    return finish_output(&run.out, status);
}
