#include <unistd.h>

#include "board/cli/book_option.h"
#include "board/cli/picking.h"
#include "board/cli/protocols.h"
#include "board/protocols/server/server.h"
#include "cli/files.h"

struct run {
    struct board_server_settings settings;
    struct output out;
};

static enum status serve(struct input *in, void *context)
{
    struct run *run = context;
    struct error err;

    return board_server_run(&run->settings, in, &run->out, &err) ? STATUS_OK
                                                                 : report_error(NULL, &err);
}

/* Gomocup managers pass no arguments, and want a file whose name starts like this. */
static bool is_called_pbrain(const char *path)
{
    const char *slash = strrchr(path, '/');
    return span_starts_with(span_of(slash != NULL ? slash + 1 : path), "pbrain-");
}

int main(int argc, char **argv)
{
    struct run run = {.settings.engine = board_engine_defaults(), .out = output_to(STDOUT_FILENO)};
    struct board_server_settings *settings = &run.settings;
    const bool pbrain = argc > 0 && is_called_pbrain(argv[0]);
    struct board_book_option book = {0};
    bool trace = false;
    int threads = 1;
    const struct option options[] = {
        board_option_strategy(&settings->strategies),
        board_option_depth(&settings->limits),
        board_option_time(&settings->limits),
        board_option_nodes(&settings->limits),
        board_option_book(&book),
        board_option_hash(&settings->engine),
        board_option_weights(&settings->engine),
        option_seed(&settings->seed),
        {'j', "jobs", "N", "search with N threads; default 1", store_int(&threads, 1, THREADS_MAX)},
        board_option_trace_conversation(&trace),
        {0},
    };
    const struct usage serve_usage = {
        .name = "board-serve",
        .operands = "gtp|nboard|gomocup",
        .summary =
            "Be an engine for a GUI or a referee: Othello by GTP or NBoard, gomoku by Gomocup.",
        .examples = "printf 'play black f5\\ngenmove white\\n' | board-serve gtp -d 6\n"
                    "board-new gomoku | board-ask -t 1s gomocup board-serve gomocup\n",
        .options = options,
        .first_words = board_protocol_names,
    };
    const struct usage pbrain_usage = {
        .name = "pbrain-tesuji",
        .operands = "",
        .summary = "Be a gomoku engine for a Gomocup manager, as board-serve gomocup is.",
        .examples = "printf 'START 15\\nTURN 7,7\\n' | pbrain-tesuji\n",
        .options = options,
    };
    char **operands = options_parse(pbrain ? &pbrain_usage : &serve_usage, argc, argv);

    settings->protocol = pbrain ? PROTOCOL_GOMOCUP : board_protocol_from_operand(*operands++);
    if (*operands != NULL)
        report_misuse("'%s' is one operand too many", *operands);
    settings->engine.threads = (unsigned)threads;
    settings->trace = trace ? board_trace_conversation : NULL;

    enum status status = board_book_option_load(&book, &settings->strategies, NULL);
    if (status == STATUS_OK)
        status = finish_output(&run.out, files_each(NULL, &run.out, serve, &run));
    board_book_free(&book.book);
    return (int)status;
}
