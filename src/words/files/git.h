/* Asks git which files it tracks or would add. */
#ifndef WORDS_FILES_GIT_H
#define WORDS_FILES_GIT_H

#include "words/files/listing.h"

/* Lists the paths below `directory`, relative to it. They include deleted files, and a submodule
 * is just its directory. On success `said` holds a warning of git's, or is empty; on failure, the
 * cause. The caller frees `listing`, after a failure too. */
bool word_git_list(struct word_listing *listing, char *directory, bool is_submodule,
                   struct error *said);

#endif
