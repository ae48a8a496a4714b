#ifndef CLI_PROTOCOLS_H
#define CLI_PROTOCOLS_H

#include "base/span.h"
#include "cli/options.h"
#include "protocol/protocol.h"

/* Exits on misuse, which includes NULL. */
enum protocol protocol_from_operand(const char *name);

struct option option_trace_conversation(bool *trace);

/* Shows a line on standard error, after '>' if we sent it and '<' if we received it. */
void trace_conversation(bool sent, struct span line);

#endif
