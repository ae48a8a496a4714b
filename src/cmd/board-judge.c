#include "cli/records.h"
#include "game/game.h"
#include "game/othello.h"
#include "notation/move.h"

static enum status judge(struct job *job, void *context)
{
    const struct position *position = &job->record->position;
    const enum outcome outcome = record_outcome(job->record);
    const bool *quiet = context;

    if (*quiet)
        return outcome == OUTCOME_ONGOING ? STATUS_NO_ANSWER : STATUS_OK;
    output_string(job->out, outcome_name(outcome));
    if (outcome == OUTCOME_ONGOING)
        output_string(job->out, position->turn == SIDE_X ? " x" : " o");
    if (position->game->family == FAMILY_OTHELLO) {
        const struct disc_counts counts = othello_counts(position);
        output_char(job->out, ' ');
        output_int(job->out, counts.x);
        output_char(job->out, '-');
        output_int(job->out, counts.o);
    }
    output_char(job->out, '\n');
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    bool quiet = false;
    struct record_filter filter = {
        .process = judge, .context = &quiet, .reading.trust_history = true};
    const struct option options[] = {
        {'q', "quiet", NULL, "print nothing, and exit 1 if any game goes on", store_flag(&quiet)},
        option_game(&filter.reading.hints),
        option_turn(&filter.reading.hints),
        {0},
    };
    const struct usage usage = {
        .name = "board-judge",
        .operands = "[FILE...]",
        .summary = "Say who has won each game, or who is to move.",
        .examples = "board-new othello | board-pick -s greedy --plies all | board-judge\n"
                    "board-judge games.pgn | cut -d' ' -f1 | sort | uniq -c\n",
        .options = options,
    };

    return (int)records_filter(options_parse(&usage, argc, argv), &filter);
}
