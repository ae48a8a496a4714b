/* System calls for paths of any length. They fail as their namesakes do, with errno. */
#ifndef WORDS_FILES_LONG_PATH_H
#define WORDS_FILES_LONG_PATH_H

#include <sys/stat.h>

int word_long_path_open(const char *path, int flags);                      /* Adds O_CLOEXEC. */
int word_long_path_stat(const char *path, struct stat *status, int flags); /* As fstatat(). */

#endif
