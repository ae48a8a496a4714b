#include "words/files/listing.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "words/files/long_path.h"

/* A slash ends a name, so it sorts before any byte that would continue one. */
static int rank(char byte)
{
    return byte == '\0' ? 0 : byte == '/' ? 1 : (uint8_t)byte + 1;
}

static int compare_names(const void *first, const void *second)
{
    const char *a = ((const struct word_listed *)first)->name;
    const char *b = ((const struct word_listed *)second)->name;

    while (*a == *b && *a != '\0')
        a++, b++;
    return rank(*a) - rank(*b);
}

bool word_listing_sort(struct word_listing *listing, struct error *err)
{
    struct word_listed *items = listing->items = calloc(listing->count + 1, sizeof *items);
    const char *next = listing->bytes.data;
    size_t kept = 0;

    if (items == NULL || !output_ok(&listing->bytes))
        return error_no_memory(err);
    for (size_t i = 0; i < listing->count; i++, next += strlen(next + 1) + 2)
        items[i] = (struct word_listed){next + 1, (unsigned char)next[0]};
    qsort(items, listing->count, sizeof *items, compare_names);
    for (size_t i = 0; i < listing->count; i++)
        if (kept == 0 || compare_names(&items[kept - 1], &items[i]) != 0)
            items[kept++] = items[i];
    listing->count = kept;
    return true;
}

bool word_listing_of_directory(struct word_listing *listing, const char *path, struct error *err)
{
    const int fd = word_long_path_open(path, O_RDONLY | O_DIRECTORY);
    DIR *directory = fd >= 0 ? fdopendir(fd) : NULL;

    *listing = (struct word_listing){.bytes = output_in_memory()};
    if (directory == NULL) {
        error_format_system(err, NULL, errno);
        if (fd >= 0)
            close(fd);
        return false;
    }
    for (const struct dirent *entry; errno = 0, (entry = readdir(directory)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            word_listing_add(listing, span_of(entry->d_name), entry->d_type);

    const int code = errno;
    closedir(directory);
    return code == 0 ? word_listing_sort(listing, err) : error_system(err, NULL, code);
}

void word_listing_free(struct word_listing *listing)
{
    free(listing->items);
    output_free(&listing->bytes);
}
