#include "board/cli/records.h"
#include "board/formats/canonical.h"

struct conversion {
    const struct board_format *format;
    bool each, canonical;
};

/* May turn the record. */
static bool write_record(struct job *job, struct board_record *record, const struct conversion *how)
{
    if (how->canonical)
        board_record_make_canonical(record, how->format != NULL && how->format->needs_usual_start);
    if (how->format != NULL)
        return board_format_write(how->format, job->out, record, &job->err);
    board_record_write_as(job->out, record, NULL);
    return true;
}

/* Writes the positions before the last. Only the last may have the game's result and analysis. */
static bool write_earlier(struct job *job, const struct conversion *how)
{
    const struct board_record *game = job->record;
    struct board_record step, copy;
    bool ok = true;

    board_record_init(&step);
    board_record_init(&copy);
    board_record_copy(&step, game);
    board_record_rewind(&step);
    for (int i = 0; i < game->moves.count && ok; i++) {
        board_record_copy(&copy, &step);
        copy.next = game->moves.moves[i];
        ok = write_record(job, &copy, how);
        board_record_play(&step, game->moves.moves[i]);
    }
    board_record_free(&step);
    board_record_free(&copy);
    return ok;
}

static enum status convert(struct job *job, void *context)
{
    const struct conversion *how = context;

    if (how->each && job->record->has_history && !write_earlier(job, how))
        return STATUS_ERROR;
    return write_record(job, job->record, how) ? STATUS_OK : STATUS_ERROR;
}

int main(int argc, char **argv)
{
    struct conversion how = {0};
    struct board_record_filter filter = {.process = convert, .context = &how};
    const struct option options[] = {
        board_option_any_format(&how.format),
        {0, "each", NULL, "write every position of each game, with next=", store_flag(&how.each)},
        {0, "canonical", NULL, "turn each board to one fixed form of its symmetric set",
         store_flag(&how.canonical)},
        board_option_game(&filter.reading.hints),
        board_option_turn(&filter.reading.hints),
        board_option_size(&filter.reading.hints.size),
        {0},
    };
    const struct usage usage = {
        .name = "board-convert",
        .operands = "[FILE...]",
        .summary = "Write games and positions in another format. Records, typed grids, move\n"
                   "lists, WTHOR's .wtb and every format of -f are read.",
        .examples = "board-convert -f sgf games.pgn\n"
                    "board-convert --each game.sgf | board-pick -p notes\n"
                    "board-convert --each --canonical games.ggf | cut -d' ' -f1-3 | sort -u\n",
        .options = options,
    };

    return (int)board_records_filter(options_parse(&usage, argc, argv), &filter);
}
