#include "cli/protocols.h"

#include "cli/report.h"

enum protocol protocol_from_operand(const char *name)
{
    struct error err;
    int index;

    if (name == NULL)
        report_misuse("name the protocol: gtp, nboard or gomocup");
    if (!choice_parse(protocol_names, name, &index, &err))
        report_misuse("the protocol: %s", err.text);
    return (enum protocol)index;
}

struct option option_trace_conversation(bool *trace)
{
    return (struct option){0, "trace", NULL, "show the conversation on standard error",
                           store_flag(trace)};
}

void trace_conversation(bool sent, struct span line)
{
    report("%c %.*s", sent ? '>' : '<', (int)MIN(line.len, INT16_MAX), line.text);
}
