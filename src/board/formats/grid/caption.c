#include "board/formats/grid/caption.h"

#include "base/utf8.h"
#include "board/formats/move.h"
#include "board/games/game.h"

enum { CAPTION_BYTES_MAX = 1000 };

/* Word by word, with % for the side. */
static const char *const turn_phrases[] = {
    "% to move",     "% to play",       "% must pass",        "% s turn",
    "turn : %",      "next : %",        "to move : %",        "to play : %",
    "next move : %", "next player : %", "current player : %",
};

static bool is_alphanumeric(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c);
}

/* Takes a run of letters and digits, a colon, or the symbol of a side. Other signs are passed
 * over, and so are stars that end a word, as in "**White** to move". */
static bool next_token(struct span *rest, struct span *token)
{
    while (rest->len > 0) {
        uint32_t code;
        enum side side;

        *token = (struct span){rest->text, utf8_decode(rest->text, rest->len, &code)};
        const bool is_word = is_alphanumeric(token->text[0]);
        while (is_word && token->len < rest->len && is_alphanumeric(rest->text[token->len]))
            token->len++;
        *rest = span_after(*rest, token->len);
        while (is_word && span_starts_with(*rest, "*"))
            *rest = span_after(*rest, 1);
        if (is_word || code == ':' || board_side_parse(*token, &side))
            return true;
    }
    return false;
}

static bool is_same_word(struct span a, struct span b)
{
    size_t same = 0;

    while (same < MIN(a.len, b.len) && ascii_lower(a.text[same]) == ascii_lower(b.text[same]))
        same++;
    return same == a.len && same == b.len;
}

static bool starts_with_phrase(struct span text, struct span phrase, enum side *turn)
{
    struct span wanted, token;
    enum side side = SIDE_X;

    while (span_next_word(&phrase, &wanted))
        if (!next_token(&text, &token) ||
            !(span_is(wanted, "%") ? board_side_parse(token, &side) : is_same_word(token, wanted)))
            return false;
    *turn = side;
    return true;
}

bool board_caption_turn(struct span line, enum side *turn)
{
    struct span token;

    line.len = MIN(line.len, CAPTION_BYTES_MAX);
    do {
        for (size_t i = 0; i < COUNT(turn_phrases); i++)
            if (starts_with_phrase(line, span_of(turn_phrases[i]), turn))
                return true;
    } while (next_token(&line, &token));
    return false;
}

bool board_caption_game(struct span line, struct board_variant *variant)
{
    struct span word;
    struct error unknown;

    if (!span_next_word(&line, &word))
        return false;
    word.len -= !is_alphanumeric(word.text[word.len - 1]);
    return board_variant_parse(word, variant, &unknown);
}

bool board_caption_of_picture(struct span line, struct board_variant *variant)
{
    struct span game, rest;

    return span_split(line, ',', &game, &rest) && span_starts_with(rest, " move ") &&
           board_caption_game(game, variant);
}
