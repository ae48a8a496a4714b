/* The body of queens --check. */
#ifndef QUEENS_CLI_CHECKING_H
#define QUEENS_CLI_CHECKING_H

#include "cli/report.h"

/* Unless `wanted` is 0, the files must hold that many placements in all. */
enum status queens_check_files(char *const *paths, uint64_t wanted, struct output *out);

#endif
