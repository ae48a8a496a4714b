#include "board/cli/voting.h"

#include <stdlib.h>

#include "board/formats/move.h"

const char *const board_voting_print_names[] = {"board", "move", "notes", NULL};

struct run {
    const struct board_voting *voting;
    struct board_voter *voters;
    unsigned count;
};

static bool is_lone_program(const struct run *run)
{
    return run->voting->pickers.argv != NULL;
}

static void write_choice(struct output *out, const struct board_position *position, int move)
{
    output_string(out, move == MOVE_NONE ? "resign" : board_move_name(position, move).text);
}

/* The moves that tied for most votes become the choices, so that a later picker can decide. */
static void note_votes(struct board_record *record, const struct board_vote_tally *tally)
{
    struct output votes = output_in_memory();

    record->choices.count = 0;
    for (unsigned i = 0; i < tally->count; i++) {
        const struct board_vote_share share = tally->shares[i];

        if (share.votes == tally->shares[0].votes && share.move != MOVE_NONE)
            board_move_list_add(&record->choices, share.move);
        output_string(&votes, i > 0 ? "," : "");
        write_choice(&votes, &record->position, share.move);
        output_format(&votes, ":%u", share.votes);
    }
    board_record_set_note(record, "votes", output_text(&votes));
    output_release(&record->extra, &votes);
}

void board_write_answer(struct job *job, const struct analysis *answer,
                        enum board_voting_print print, const struct board_format *format)
{
    struct board_record *record = job->record;
    const bool ongoing = board_record_outcome(record) == OUTCOME_ONGOING;

    if (print == VOTING_MOVE) {
        if (ongoing)
            write_choice(job->out, &record->position, answer->best);
        output_string(job->out, ongoing ? "\n" : "none\n");
        return;
    }
    if (ongoing && print == VOTING_NOTES) {
        record->analysis = *answer;
        record->scores.count = 0;
    } else if (ongoing && answer->best == MOVE_NONE) {
        record->result = outcome_win_for(side_other(record->position.turn));
    } else if (ongoing) {
        board_record_play(record, answer->best);
    }
    board_record_write_as(job->out, record, format);
}

static void report_forfeits(const struct run *run, const struct job *job)
{
    for (unsigned i = 0; i < run->count; i++)
        if (run->voters[i].pick == PICK_FORFEIT)
            report_at(job->file, job->line, "no vote from picker %u, '%.60s': %s", i + 1,
                      run->voting->commands[i], run->voters[i].err.text);
}

static bool take_votes(const struct run *run, struct job *job, struct board_vote_tally *tally)
{
    if (board_position_must_pass(&job->record->position)) {
        tally->count = 1;
        tally->shares[0] = (struct board_vote_share){MOVE_PASS, run->count};
        return true;
    }
    if (!board_vote_hold(run->voters, run->count, run->voting->rule, job->record, &job->err)) {
        job->is_last = true;
        return false;
    }
    board_vote_count(tally, run->voters, run->count);
    if (is_lone_program(run))
        return tally->count > 0 || error_set(&job->err, "'%.60s': %.300s",
                                             run->voting->pickers.argv[0], run->voters[0].err.text);
    report_forfeits(run, job);
    return tally->count > 0 || error_set(&job->err, "no picker gave a legal move");
}

static enum status vote_on(struct job *job, void *context)
{
    const struct run *run = context;
    struct board_move_list choices;
    struct board_vote_tally tally;
    struct analysis answer;

    analysis_clear(&answer);
    if (!board_record_choices(job->record, &choices, &job->err))
        return STATUS_ERROR;
    if (choices.count > 0) {
        if (!take_votes(run, job, &tally))
            return STATUS_ERROR;
        answer.best = tally.shares[0].move;
        if (run->voting->print == VOTING_NOTES && !is_lone_program(run))
            note_votes(job->record, &tally);
    }
    board_write_answer(job, &answer, run->voting->print, run->voting->format);
    return STATUS_OK;
}

unsigned board_count_pickers(char *const *commands, unsigned least, unsigned most)
{
    unsigned count = 0;

    for (; commands[count] != NULL; count++)
        if (span_trim(span_of(commands[count])).len == 0)
            report_misuse("a picker's command is empty");
    if (count < least)
        report_misuse("name %s, each quoted as one operand",
                      least > 1 ? "at least two pickers" : "the pickers");
    if (count > most)
        report_misuse("at most %u pickers can take part", most);
    return count;
}

enum status board_voting_run(const struct board_voting *voting)
{
    struct run run = {.voting = voting};
    const struct board_record_filter filter = {
        .process = vote_on, .context = &run, .reading = voting->reading, .slow = true};

    run.count = is_lone_program(&run) ? 1 : board_count_pickers(voting->commands, 1, VOTERS_MAX);
    run.voters = calloc(run.count, sizeof *run.voters);
    if (run.voters == NULL) {
        report("out of memory");
        return STATUS_ERROR;
    }
    process_allow(run.count);
    for (unsigned i = 0; i < run.count; i++) {
        struct board_picker_settings settings = voting->pickers;

        if (!is_lone_program(&run))
            settings.command = voting->commands[i];
        board_picker_init(&run.voters[i].picker, settings);
    }

    const enum status status = board_records_filter(NULL, &filter);
    for (unsigned i = 0; i < run.count; i++)
        board_picker_close(&run.voters[i].picker);
    free(run.voters);
    return status;
}
