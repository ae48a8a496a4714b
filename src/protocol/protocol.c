#include "protocol/protocol.h"

#include <stddef.h>

const char *const protocol_names[] = {"gtp", "nboard", "gomocup", NULL};
