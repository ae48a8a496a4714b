#ifndef BASE_SHARE_H
#define BASE_SHARE_H

#include <limits.h>

#include "base/error.h"

/* The path of a shipped file such as "stop/english": under $TESUJI_SHARE if that is set, else in
 * ../share/tesuji from the running program. It is not checked that the file exists. */
bool share_path(const char *name, char path[static PATH_MAX], struct error *err);

/* Puts the running program's directory at the end of PATH, so that the commands it starts find its
 * siblings even if it was itself run as bin/NAME. Call it before any thread starts. */
bool share_add_programs_to_path(struct error *err);

#endif
