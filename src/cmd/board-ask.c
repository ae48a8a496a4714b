#include "board/cli/asking.h"
#include "board/cli/picking.h"
#include "board/cli/protocols.h"

int main(int argc, char **argv)
{
    static const char *const kinds[] = {"gtp", "nboard", "gomocup", "picker", NULL};
    struct board_asking asking = {.settings = {.timeout_ns = -1, .pause_ns = -1}};
    struct board_remote_settings *settings = &asking.settings;
    struct board_engine_settings engine = {0};
    struct string_list setup = {0};
    bool trace = false;
    const struct option options[] = {
        board_option_depth(&settings->limits),
        board_option_time(&settings->limits),
        board_option_nodes(&settings->limits),
        board_option_hash(&engine),
        {'p', "print", "WHAT", "what to write",
         STORE_CHOICE(&asking.print, board_voting_print_names)},
        {0, "send", "LINE", "send this to the engine first; repeatable", store_strings(&setup)},
        {'k', "keep", NULL, "start a picker once, and not for each position",
         store_flag(&asking.keep)},
        {0, "timeout", "TIME", "give up on an engine that takes longer over a position",
         store_time(&settings->timeout_ns, 0)},
        {0, "pause", "TIME", "leave the engine alone after its move; default 50ms for gomocup",
         store_time(&settings->pause_ns, 0)},
        board_option_trace_conversation(&trace),
        board_option_game(&asking.reading.hints),
        board_option_turn(&asking.reading.hints),
        board_option_format(&asking.format),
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

    const bool is_picker = strcmp(operands[0], "picker") == 0;
    if (!is_picker)
        settings->protocol = board_protocol_from_operand(operands[0]);

    const enum status status =
        is_picker ? board_asking_run_picker(&asking) : board_asking_run_engine(&asking);
    string_list_free(&setup);
    return (int)status;
}
