#include "cli/records.h"
#include "notation/canonical.h"
#include "notation/foreign.h"

struct conversion {
    enum notation notation;
    bool each, canonical;
};

/* May turn the record. */
static bool write_record(struct job *job, struct record *record, const struct conversion *how)
{
    if (how->canonical)
        record_make_canonical(record, how->notation == NOTATION_MOVES);
    return notation_write(job->out, record, how->notation, &job->err);
}

/* Writes the positions before the last. Only the last may have the game's result and analysis. */
static bool write_earlier(struct job *job, const struct conversion *how)
{
    const struct record *game = job->record;
    struct record step, copy;
    bool ok = true;

    record_init(&step);
    record_init(&copy);
    record_copy(&step, game);
    record_rewind(&step);
    for (int i = 0; i < game->moves.count && ok; i++) {
        record_copy(&copy, &step);
        copy.next = game->moves.moves[i];
        ok = write_record(job, &copy, how);
        record_play(&step, game->moves.moves[i]);
    }
    record_free(&step);
    record_free(&copy);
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
    struct conversion how = {.notation = NOTATION_AS_READ};
    struct record_filter filter = {.process = convert, .context = &how};
    const struct option options[] = {
        {'f', "format", "FORMAT", "what to write", STORE_CHOICE(&how.notation, notation_names)},
        {0, "each", NULL, "write every position of each game, with next=", store_flag(&how.each)},
        {0, "canonical", NULL, "turn each board to one fixed form of its symmetric set",
         store_flag(&how.canonical)},
        option_game(&filter.reading.hints),
        option_turn(&filter.reading.hints),
        option_size(&filter.reading.hints.size),
        {0},
    };
    const struct usage usage = {
        .name = "board-convert",
        .operands = "[FILE...]",
        .summary = "Write games and positions in another format. Records, typed grids, move\n"
                   "lists, PGN, OBF, GGF, SGF and psq are all read.",
        .examples = "board-convert -f sgf games.pgn\n"
                    "board-convert --each game.sgf | board-pick -p notes\n"
                    "board-convert --each --canonical games.ggf | cut -d' ' -f1-3 | sort -u\n",
        .options = options,
    };

    return (int)records_filter(options_parse(&usage, argc, argv), &filter);
}
