#include "cli/records.h"
#include "notation/move.h"

struct settings {
    char **moves;
    enum record_format format;
};

static enum status put(struct job *job, void *context)
{
    const struct settings *settings = context;
    struct record *record = job->record;
    int count = 0, move;

    for (char **operand = settings->moves; *operand != NULL; operand++) {
        for (struct span rest = span_of(*operand); move_skip_separators(&rest); count++) {
            if (move_scan(&record->position, &rest, &move, &job->err) &&
                record_put(record, move, &job->err))
                continue;
            if (count > 0)
                error_prefix(&job->err, "move %d: ", count + 1);
            return STATUS_ERROR;
        }
    }
    record_write_as(job->out, record, settings->format);
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    struct settings settings;
    struct record_filter filter = {.process = put, .context = &settings};
    const struct option options[] = {
        option_game(&filter.reading.hints),
        option_turn(&filter.reading.hints),
        option_format(&settings.format),
        {0},
    };
    const struct usage usage = {
        .name = "board-put",
        .operands = "MOVE...",
        .summary = "Play the moves on each position of standard input.",
        .examples = "board-new ttt | board-put b2 a1\n"
                    "board-new othello | board-put f5d6c3 | board-show\n",
        .options = options,
    };

    settings.moves = options_parse(&usage, argc, argv);
    if (settings.moves[0] == NULL)
        report_misuse("name the moves to play");
    return (int)records_filter(NULL, &filter);
}
