#include "board/cli/records.h"
#include "board/formats/move.h"

struct settings {
    bool count, note, expand;
    int perft_depth;
    const struct board_format *format;
};

static void write_children(struct job *job, const struct board_move_list *moves,
                           const struct board_format *format)
{
    struct board_record child;

    board_record_init(&child);
    for (int i = 0; i < moves->count; i++) {
        board_record_copy(&child, job->record);
        board_record_play(&child, moves->moves[i]);
        board_record_write_as(job->out, &child, format != NULL ? format : &board_format_line);
    }
    board_record_free(&child);
}

static enum status list_moves(struct job *job, void *context)
{
    const struct settings *settings = context;
    struct board_record *record = job->record;
    struct board_position position = record->position;
    struct board_move_list moves;

    position.outcome = board_record_outcome(record);
    board_position_moves(&position, &moves);
    if (settings->expand) {
        write_children(job, &moves, settings->format);
        return STATUS_OK;
    }
    if (settings->note) {
        board_move_list_copy(&record->choices, &moves);
        board_record_write_as(job->out, record, settings->format);
        return STATUS_OK;
    }
    if (settings->perft_depth >= 0)
        output_uint(job->out, board_position_perft(&position, settings->perft_depth));
    else if (settings->count)
        output_int(job->out, board_move_list_has(&moves, MOVE_PASS) ? 0 : moves.count);
    else
        board_move_list_write(job->out, &position, &moves, ' ');
    output_char(job->out, '\n');
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    struct settings settings = {.perft_depth = -1};
    struct board_record_filter filter = {.process = list_moves, .context = &settings};
    const struct option options[] = {
        {0, "count", NULL, "print the number of squares open to play", store_flag(&settings.count)},
        {0, "note", NULL, "write the record with them as choices", store_flag(&settings.note)},
        {0, "expand", NULL, "write the positions that follow", store_flag(&settings.expand)},
        {0, "perft", "DEPTH", "count the leaves at this depth",
         store_int(&settings.perft_depth, 0, 200)},
        board_option_game(&filter.reading.hints),
        board_option_turn(&filter.reading.hints),
        board_option_format(&settings.format),
        {0},
    };
    const struct usage usage = {
        .name = "board-moves",
        .operands = "[FILE...]",
        .summary = "Print the legal moves of each position.",
        .examples = "board-new othello | board-moves\n"
                    "board-new othello | board-moves --expand | shuf -n1\n"
                    "board-new ttt | board-moves --perft 9\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);

    filter.slow = settings.perft_depth >= 0;
    if (settings.count + settings.note + settings.expand + filter.slow > 1)
        report_misuse("give only one of --count, --note, --expand and --perft");
    return (int)board_records_filter(files, &filter);
}
