#ifndef BOARD_CLI_PROTOCOLS_H
#define BOARD_CLI_PROTOCOLS_H

#include "base/span.h"
#include "board/protocols/protocol.h"
#include "cli/options.h"

/* Exits on misuse, which includes NULL. */
enum board_protocol board_protocol_from_operand(const char *name);

struct option board_option_trace_conversation(bool *trace);

/* Shows a line on standard error, after '>' if we sent it and '<' if we received it. */
void board_trace_conversation(bool sent, struct span line);

#endif
