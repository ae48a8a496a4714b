#include "base/clock.h"
#include "board/cli/picking.h"
#include "board/cli/protocols.h"
#include "board/cli/records.h"
#include "board/formats/move.h"
#include "board/protocols/client/remote.h"

/* Some Gomocup engines drop what they are sent just after their move. */
#define GOMOCUP_PAUSE_NS (50 * NS_PER_MS)

enum print { PRINT_BOARD, PRINT_MOVE, PRINT_NOTES };

static const char *const print_names[] = {"board", "move", "notes", NULL};

struct asker {
    struct board_remote remote;
    enum print print;
    enum board_record_format format;
};

static void write_answer(const struct asker *asker, struct job *job, const struct analysis *answer)
{
    struct board_record *record = job->record;
    const bool ongoing = board_record_outcome(record) == OUTCOME_ONGOING;
    const bool resigns = ongoing && answer->best == MOVE_NONE;

    if (asker->print == PRINT_MOVE) {
        output_format(job->out, "%s\n",
                      resigns ? "resign" : board_move_name(&record->position, answer->best).text);
        return;
    }
    if (ongoing && asker->print == PRINT_NOTES)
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

int main(int argc, char **argv)
{
    struct asker asker = {.remote.settings.pause_ns = -1};
    struct board_remote_settings *settings = &asker.remote.settings;
    struct board_record_filter filter = {.process = ask, .context = &asker, .slow = true};
    struct board_engine_settings engine = {0};
    struct string_list setup = {0};
    bool trace = false;
    const struct option options[] = {
        board_option_depth(&settings->limits),
        board_option_time(&settings->limits),
        board_option_nodes(&settings->limits),
        board_option_hash(&engine),
        {'p', "print", "WHAT", "what to write", STORE_CHOICE(&asker.print, print_names)},
        {0, "send", "LINE", "send this to the engine first; repeatable", store_strings(&setup)},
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
        .operands = "gtp|nboard|gomocup COMMAND [ARG...]",
        .summary = "Ask another engine for a move in each position of standard input, and play it.",
        .examples = "board-new othello | board-ask gtp gtp-rhino -l 5 | board-show\n"
                    "board-new gomoku | board-put h8 | board-ask -t 1s gomocup ./pbrain-rapfi\n",
        .options = options,
        .first_words = board_protocol_names,
        .options_end_at = 2,
    };
    char **operands = options_parse(&usage, argc, argv);

    settings->protocol = board_protocol_from_operand(operands[0]);
    if (operands[1] == NULL)
        report_misuse("name the engine's command");
    settings->argv = operands + 1;
    settings->setup_lines = setup.items;
    settings->setup_count = setup.count;
    settings->hash_bytes = engine.hash_bytes;
    settings->trace = trace ? board_trace_conversation : NULL;
    if (settings->pause_ns < 0)
        settings->pause_ns = settings->protocol == PROTOCOL_GOMOCUP ? GOMOCUP_PAUSE_NS : 0;
    warn_of_limits(settings);

    const enum status status = board_records_filter(NULL, &filter);
    board_remote_close(&asker.remote);
    string_list_free(&setup);
    return (int)status;
}
