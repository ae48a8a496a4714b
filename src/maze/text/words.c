#include "maze/text/words.h"

#include <strings.h>

static bool continues_word(char previous, char next)
{
    if (ascii_is_digit(previous))
        return ascii_is_digit(next);
    return ascii_is_letter(next) &&
           (ascii_upper(previous) == previous || ascii_lower(next) == next);
}

bool maze_next_word(struct span *rest, struct span *word)
{
    size_t len = 1;

    while (rest->len > 0 && !ascii_is_letter(rest->text[0]) && !ascii_is_digit(rest->text[0]))
        *rest = span_after(*rest, 1);
    if (rest->len == 0)
        return false;
    while (len < rest->len && continues_word(rest->text[len - 1], rest->text[len]))
        len++;
    *word = (struct span){rest->text, len};
    *rest = span_after(*rest, len);
    return true;
}

unsigned maze_word_rank(struct span word, const char *list)
{
    for (unsigned rank = 1; *list != '\0'; rank++) {
        const size_t len = strcspn(list, " ");

        if (len == word.len && strncasecmp(list, word.text, len) == 0)
            return rank;
        list += len + (list[len] == ' ');
    }
    return 0;
}

bool maze_has_word(struct span text, const char *list)
{
    struct span word;

    while (maze_next_word(&text, &word))
        if (maze_word_in(word, list))
            return true;
    return false;
}
