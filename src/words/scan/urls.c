#include "words/scan/urls.h"

#include "words/lines.h"
#include "words/scan/needles.h"
#include "words/unicode.h"

/* Each alternative starts only where a run of its first characters does, and takes that run
 * whole, so a long line takes linear time. */
#define PLAIN \
    "[^\\s\\p{Cc}<>\"'`()\\[\\]{}\\x{2018}-\\x{201F}\\x{3000}-\\x{303F}\\x{FF00}-\\x{FF65}.,;:!?]"
#define BRACKETED "\\((?:" PLAIN "|[.,;:!?'])*+\\)|\\[[\\w:.]*+\\]"
#define WEB \
    "(?<![a-z0-9+])(?:[a-z][a-z0-9+]*+://|mailto:|www\\.(?=\\w))" \
    "(?:[.,;:!?]*+(?:" PLAIN "++|" BRACKETED "|'(?=\\w)))*+"
#define MAILBOX "[\\p{Latin}0-9._%+-]"
#define MAIL "(?<!" MAILBOX ")" MAILBOX "++@(?:[\\p{Latin}0-9-]++\\.(?=\\w))+\\p{Latin}{2,}+"

struct word_pattern *word_urls_pattern(struct error *err)
{
    return word_pattern_compile(span_of(WEB "|" MAIL), true, err);
}

static bool blank_in_line(struct word_matcher *matcher, char *text, size_t len, char blank)
{
    for (size_t at = 0, valid; at < len; at += valid + 1) {
        valid = word_unicode_valid_prefix(text + at, len - at);

        const struct subject piece = {{text + at, valid}, true, true};
        struct word_match match = {0}, found = {0};
        struct error ignored;
        enum match_result result;

        /* A match is blanked only after the next search, which may look back at it. */
        do {
            result = word_matcher_next(matcher, &piece, &match, &ignored);
            memset(text + at + found.start, blank, found.end - found.start);
            found = match;
        } while (result == MATCH_FOUND);
        if (result == MATCH_FAILED)
            return false;
    }
    return true;
}

bool word_urls_blank(struct word_matcher *matcher, const struct word_simd *kernels, char *text,
                     size_t len, char blank)
{
    static const char *const signs[] = {"://", "@", "www.", "mailto:"};
    struct word_needles needles = {0};

    for (size_t i = 0; i < COUNT(signs); i++)
        word_needles_add(&needles, span_of(signs[i]));
    for (size_t start, end = 0;
         word_needles_next_lines(&needles, kernels, (struct span){text, len}, &start, &end);) {
        for (struct span rest = {text + start, end - start}; rest.len > 0;) {
            const struct span line = take_line(&rest);
            if (!blank_in_line(matcher, text + (line.text - text), line.len, blank))
                return false;
        }
    }
    return true;
}
