#include <unistd.h>

#include "base/clock.h"
#include "board/cli/picking.h"
#include "board/cli/protocols.h"
#include "board/cli/records.h"
#include "board/cli/voting.h"
#include "board/formats/move.h"
#include "board/protocols/client/remote.h"

/* Some Gomocup engines drop what they are sent just after their move. */
#define GOMOCUP_PAUSE_NS (50 * NS_PER_MS)

static const char *const print_names[] = {"board", "move", "notes", NULL};

struct asker {
    struct board_remote remote;
    enum board_voting_print print;
    const struct board_format *format;
};

static void write_answer(const struct asker *asker, struct job *job, const struct analysis *answer)
{
    struct board_record *record = job->record;
    const bool ongoing = board_record_outcome(record) == OUTCOME_ONGOING;
    const bool resigns = ongoing && answer->best == MOVE_NONE;

    if (asker->print == VOTING_MOVE) {
        output_format(job->out, "%s\n",
                      resigns ? "resign" : board_move_name(&record->position, answer->best).text);
        return;
    }
    if (ongoing && asker->print == VOTING_NOTES)
        record->analysis = *answer;
    else if (resigns)
        record->result = outcome_win_for(side_other(record->position.turn));
    else if (ongoing)
        board_record_play(record, answer->best);
    board_record_write_as(job->out, record, asker->format);
}

static enum status ask(struct job *job, void *context)
{
    struct asker *asker = context;
    struct board_move_list choices;
    struct analysis answer;

    analysis_clear(&answer);
    if (!board_record_choices(job->record, &choices, &job->err))
        return STATUS_ERROR;
    if (choices.count > 0 && !board_remote_ask(&asker->remote, job->record, &answer, &job->err)) {
        job->is_last = asker->remote.broken;
        return STATUS_ERROR;
    }
    if (answer.best != MOVE_NONE && !board_move_list_has(&choices, answer.best)) {
        error_format(&job->err, 0, "the engine cannot be told of choices=, and plays %s",
                     board_move_name(&job->record->position, answer.best).text);
        return STATUS_ERROR;
    }
    write_answer(asker, job, &answer);
    return STATUS_OK;
}

static void warn_of_limits(const struct board_remote_settings *settings)
{
    const struct abilities can = board_remote_abilities(settings->protocol);
    const struct {
        const char *option;
        bool lost;
    } limits[] = {
        {"--depth", settings->limits.depth > 0 && !can.depth},
        {"--time", settings->limits.time_ns > 0 && !can.time},
        {"--nodes", settings->limits.nodes > 0 && !can.nodes},
        {"--hash", settings->hash_bytes > 0 && !can.hash},
    };

    for (size_t i = 0; i < COUNT(limits); i++)
        if (limits[i].lost)
            report("%s has no way to pass on %s; use the engine's own options, or --send",
                   board_protocol_names[settings->protocol], limits[i].option);
    if (settings->protocol == PROTOCOL_GTP && settings->limits.time_ns % NS_PER_SECOND != 0)
        report("gtp counts in whole seconds, so --time is rounded");
}

static enum status ask_picker(const struct asker *asker, bool keep,
                              const struct board_reader_settings *reading)
{
    const struct board_remote_settings *given = &asker->remote.settings;
    const struct board_voting voting = {
        .pickers = {.argv = given->argv,
                    .keep = keep,
                    .timeout_ns =
                        given->timeout_ns >= 0 ? given->timeout_ns : PICKER_USUAL_TIMEOUT_NS,
                    .errors_fd = STDERR_FILENO,
                    .trace = given->trace},
        .print = asker->print,
        .format = asker->format,
        .reading = *reading,
    };

    if (given->limits.depth > 0 || given->limits.time_ns > 0 || given->limits.nodes > 0 ||
        given->hash_bytes > 0 || given->setup_count > 0 || given->pause_ns >= 0)
        report("a picker is sent only the position, so the limits, --send and --pause are "
               "ignored; use its own options, or --timeout");
    return board_voting_run(&voting);
}

int main(int argc, char **argv)
{
    static const char *const kinds[] = {"gtp", "nboard", "gomocup", "picker", NULL};
    struct asker asker = {.remote.settings = {.timeout_ns = -1, .pause_ns = -1}};
    struct board_remote_settings *settings = &asker.remote.settings;
    struct board_record_filter filter = {.process = ask, .context = &asker, .slow = true};
    struct board_engine_settings engine = {0};
    struct string_list setup = {0};
    bool trace = false, keep = false;
    const struct option options[] = {
        board_option_depth(&settings->limits),
        board_option_time(&settings->limits),
        board_option_nodes(&settings->limits),
        board_option_hash(&engine),
        {'p', "print", "WHAT", "what to write", STORE_CHOICE(&asker.print, print_names)},
        {0, "send", "LINE", "send this to the engine first; repeatable", store_strings(&setup)},
        {'k', "keep", NULL, "start a picker once, and not for each position", store_flag(&keep)},
        {0, "timeout", "TIME", "give up on an engine that takes longer over a position",
         store_time(&settings->timeout_ns, 0)},
        {0, "pause", "TIME", "leave the engine alone after its move; default 50ms for gomocup",
         store_time(&settings->pause_ns, 0)},
        board_option_trace_conversation(&trace),
        board_option_game(&filter.reading.hints),
        board_option_turn(&filter.reading.hints),
        board_option_format(&asker.format),
        {0},
    };
    const struct usage usage = {
        .name = "board-ask",
        .operands = "gtp|nboard|gomocup|picker COMMAND [ARG...]",
        .summary = "Ask another engine for a move in each position of standard input, and play it.",
        .examples = "board-new othello | board-ask gtp gtp-rhino -l 5 | board-show\n"
                    "board-new gomoku | board-put h8 | board-ask -t 1s gomocup ./pbrain-rapfi\n"
                    "board-new ttt | board-ask picker awk -f picker.awk | board-pick\n",
        .options = options,
        .first_words = kinds,
        .options_end_at = 2,
    };
    char **operands = options_parse(&usage, argc, argv);
    struct error err;
    int kind;

    if (operands[0] == NULL)
        report_misuse("name the protocol: %s", choice_list(kinds).text);
    if (!choice_parse(kinds, operands[0], &kind, &err))
        report_misuse("the protocol: %s", err.text);
    if (operands[1] == NULL)
        report_misuse("name the engine's command");
    settings->argv = operands + 1;
    settings->setup_lines = setup.items;
    settings->setup_count = setup.count;
    settings->hash_bytes = engine.hash_bytes;
    settings->trace = trace ? board_trace_conversation : NULL;
    if (strcmp(operands[0], "picker") == 0) {
        const enum status status = ask_picker(&asker, keep, &filter.reading);

        string_list_free(&setup);
        return (int)status;
    }
    settings->protocol = board_protocol_from_operand(operands[0]);
    settings->timeout_ns = MAX(settings->timeout_ns, 0);
    if (settings->pause_ns < 0)
        settings->pause_ns = settings->protocol == PROTOCOL_GOMOCUP ? GOMOCUP_PAUSE_NS : 0;
    warn_of_limits(settings);

    const enum status status = board_records_filter(NULL, &filter);
    board_remote_close(&asker.remote);
    string_list_free(&setup);
    return (int)status;
}
