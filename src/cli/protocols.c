#include "cli/protocols.h"

#include "cli/options.h"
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
