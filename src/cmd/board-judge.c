#include "board/cli/records.h"
#include "board/formats/move.h"
#include "board/games/game.h"

static enum status judge(struct job *job, void *context)
{
    const struct board_position *position = &job->record->position;
    const enum outcome outcome = board_record_outcome(job->record);
    const bool *quiet = context;

    if (*quiet)
        return outcome == OUTCOME_ONGOING ? STATUS_NO_ANSWER : STATUS_OK;
    output_string(job->out, board_outcome_name(outcome));
    if (outcome == OUTCOME_ONGOING)
        output_string(job->out, position->turn == SIDE_X ? " x" : " o");
    if (position->game->counts != NULL) {
        const struct disc_counts counts = position->game->counts(position);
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
    struct board_record_filter filter = {
        .process = judge, .context = &quiet, .reading.trust_history = true};
    const struct option options[] = {
        {'q', "quiet", NULL, "print nothing, and exit 1 if any game goes on", store_flag(&quiet)},
        board_option_game(&filter.reading.hints),
        board_option_turn(&filter.reading.hints),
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

    return (int)board_records_filter(options_parse(&usage, argc, argv), &filter);
}
