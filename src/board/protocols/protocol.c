#include "board/protocols/protocol.h"

#include <stddef.h>

const char *const board_protocol_names[] = {"gtp", "nboard", "gomocup", NULL};
