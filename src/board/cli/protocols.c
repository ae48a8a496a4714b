#include "board/cli/protocols.h"

#include "cli/report.h"

enum board_protocol board_protocol_from_operand(const char *name)
{
    struct error err;
    int index;

    if (name == NULL)
        report_misuse("name the protocol: gtp, nboard or gomocup");
    if (!choice_parse(board_protocol_names, name, &index, &err))
        report_misuse("the protocol: %s", err.text);
    return (enum board_protocol)index;
}

struct option board_option_trace_conversation(bool *trace)
{
    return (struct option){0, "trace", NULL, "show the conversation on standard error",
                           store_flag(trace)};
}

void board_trace_conversation(bool sent, struct span line)
{
    report("%c %.*s", sent ? '>' : '<', (int)MIN(line.len, INT16_MAX), line.text);
}
