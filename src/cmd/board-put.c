#include "board/cli/records.h"
#include "board/formats/move.h"

struct settings {
    char **moves;
    const struct board_format *format;
};

static enum status put(struct job *job, void *context)
{
    const struct settings *settings = context;
    struct board_record *record = job->record;
    int count = 0, move;

    for (char **operand = settings->moves; *operand != NULL; operand++) {
        for (struct span rest = span_of(*operand); board_move_skip_separators(&rest); count++) {
            if (board_move_scan_next(&record->position, &rest, &move, &job->err) &&
                board_record_put(record, move, &job->err))
                continue;
            if (count > 0)
                error_prefix(&job->err, "move %d: ", count + 1);
            return STATUS_ERROR;
        }
    }
    board_record_write_as(job->out, record, settings->format);
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    struct settings settings;
    struct board_record_filter filter = {.process = put, .context = &settings};
    const struct option options[] = {
        board_option_game(&filter.reading.hints),
        board_option_turn(&filter.reading.hints),
        board_option_format(&settings.format),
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
    return (int)board_records_filter(NULL, &filter);
}
