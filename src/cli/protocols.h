#ifndef CLI_PROTOCOLS_H
#define CLI_PROTOCOLS_H

#include "protocol/protocol.h"

/* Exits on misuse, which includes NULL. */
enum protocol protocol_from_operand(const char *name);

#endif
