#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "base/output.h"
#include "cli/options.h"

/* What is made from an option table. `builtins` are the options that every program has. */

enum shell { SHELL_BASH, SHELL_ZSH, SHELL_FISH, SHELL_NONE };

extern const char *const shell_names[];

void help_write(struct output *out, const struct usage *usage, const struct option *builtins);
void completion_write(struct output *out, enum shell shell, const struct usage *usage,
                      const struct option *builtins);

#endif
