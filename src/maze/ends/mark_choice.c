#include "maze/ends/marks.h"

enum {
    FEW = 4,            /* Times that a symbol which has other uses may stand, and be a mark. */
    SEVERAL = 16,       /* The same for the usual letters. */
    LETTER_RARITY = 50, /* In a large maze, those may also be one square in so many. */
    GOAL_RARITY = 10,   /* And so may G, if it goes with one S. */
};

/* The likeliest first. */
static const char starts[] = "SsＳ🚩AaPpMm@🟢🐭🐁🤖🚶😀IiBb12RrOo";
static const char goals[] = "GgEeFfＧＥ🏁BbTtXxDdZzCc$🎯🧀🚪🔴⭐★3924";

/* Starts and goals that leave no doubt when they come together. */
static const struct {
    const char *starts, *goals;
} customs[] = {
    {"SＳ", "GEFTXDZＧＥ"},
    {"s", "geftxd"},
    {"A", "BZ"},
    {"a", "bz"},
    {"2", "3"},
    {"🚩🟢🐭🐁🤖🚶😀", "🏁🎯🧀🚪🔴"},
};

/* Where these stand alone together, one has another meaning than usual: entrance and exit, départ
 * and arrivée, in and out, and the next two numbers. */
static const char *const other_pairs[] = {"EX", "ex", "DA", "da", "IO", "34"};

/* A field may spell its mark out. */
static uint32_t code_of(const struct maze_drawing *drawing, int symbol)
{
    if (symbol == MAZE_NO_SYMBOL)
        return 0;
    if (drawing->sheet.codes[symbol] != 0)
        return drawing->sheet.codes[symbol];

    const struct span name = drawing->sheet.names[symbol];
    if (span_is_any_case(name, "start"))
        return 'S';
    if (span_is_any_case(name, "goal") || span_is_any_case(name, "end") ||
        span_is_any_case(name, "exit") || span_is_any_case(name, "finish"))
        return 'G';
    return 0;
}

static size_t count_common_symbols(const struct maze_drawing *drawing)
{
    size_t common = 0;

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        common += drawing->counts[symbol] > SEVERAL;
    return common;
}

bool maze_may_be_mark(const struct maze_drawing *drawing, unsigned symbol)
{
    const size_t count = drawing->counts[symbol], squares = drawing->area.rows * drawing->area.cols;
    const uint32_t code = count > 0 ? code_of(drawing, (int)symbol) : ' ';
    unsigned direction;

    if (code == ' ' || (code == U'·' && drawing->layout == MAZE_BOX) ||
        /* A lone post. */ (drawing->has_cost[symbol] && !maze_glyph_in(code, "SG")))
        return false;
    if (code == 'G' && drawing->counts['S'] == 1 && count * GOAL_RARITY < squares)
        return true;
    if (maze_glyph_in(code, "SsAGgEeFf"))
        return count <= SEVERAL || count * LETTER_RARITY < squares;
    if (maze_glyph_in(code, "2Bb3🚩🏁"))
        return count <= FEW;
    if (maze_glyph_is_arrow(code, &direction))
        return count <= 2;
    if (code == '#') /* Some courses go from '#' to '$'. */
        return count == 1 && drawing->counts['$'] == 1;
    if (code == '1' && drawing->counts['0'] == 0 && drawing->counts['2'] - 1 < FEW)
        return count == 1;
    if (code == '1') /* Else only where wall and floor are two other digits. */
        return count == 1 && drawing->counts[' '] == 0 && count_common_symbols(drawing) >= 2 &&
               drawing->counts['o'] + drawing->counts['#'] == 0;
    return count == 1 && !maze_glyph_in(code, "ｏ0") &&
           maze_symbol_looks(drawing, symbol) < (code == 0 ? MAZE_LOOKS_HEAVY : MAZE_LOOKS_SOLID);
}

static bool is_free(const struct maze_drawing *drawing, int symbol)
{
    return drawing->counts[symbol] > 0 && drawing->roles[symbol] == MAZE_IS_FLOOR &&
           symbol != drawing->floor && maze_may_be_mark(drawing, (unsigned)symbol);
}

/* The free symbol that comes first in `list` and stands at most `most` times. */
static int likeliest(const struct maze_drawing *drawing, const char *list, int taken, size_t most)
{
    int best = MAZE_NO_SYMBOL;
    unsigned best_rank = UINT32_MAX;

    for (int symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        if (symbol == taken || drawing->counts[symbol] > most || !is_free(drawing, symbol))
            continue;

        const unsigned rank = maze_glyph_rank(code_of(drawing, symbol), list);
        if (rank > 0 && rank < best_rank) {
            best = symbol;
            best_rank = rank;
        }
    }
    return best;
}

static bool is_custom(const struct maze_drawing *drawing, int start_symbol, int goal_symbol)
{
    const uint32_t start = code_of(drawing, start_symbol), goal = code_of(drawing, goal_symbol);

    if (start == 0 || goal == 0)
        return (start == 0 || maze_glyph_in(start, "SsA🚩")) &&
               (goal == 0 || maze_glyph_in(goal, "GgEeFfB🏁"));
    for (size_t i = 0; i < COUNT(customs); i++)
        if (maze_glyph_in(start, customs[i].starts) && maze_glyph_in(goal, customs[i].goals))
            return true;
    return false;
}

static bool comes_before(const struct maze_drawing *drawing, int one, int other)
{
    const struct maze_point first = maze_first_of(drawing, (uint8_t)one),
                            second = maze_first_of(drawing, (uint8_t)other);
    return first.row != second.row ? first.row < second.row : first.col < second.col;
}

static bool is_on_edge(const struct maze_drawing *drawing, int symbol)
{
    const struct maze_point point = maze_first_of(drawing, (uint8_t)symbol);

    return point.row == 0 || point.col == 0 || point.row + 1 == drawing->area.rows ||
           point.col + 1 == drawing->area.cols;
}

/* Lists the symbols that stand alone and are not chosen yet. Returns how many there are. */
static size_t list_singles(const struct maze_drawing *drawing, struct maze_marks marks,
                           bool only_on_edge, int singles[2])
{
    size_t count = 0;

    for (int symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        if (drawing->counts[symbol] != 1 || symbol == marks.start || symbol == marks.goal ||
            !is_free(drawing, symbol) || (only_on_edge && !is_on_edge(drawing, symbol)))
            continue;
        if (count < 2)
            singles[count] = symbol;
        count++;
    }
    return count;
}

/* The one symbol, besides floor and walls, that stands just twice. */
static int find_twin(const struct maze_drawing *drawing)
{
    int twin = MAZE_NO_SYMBOL;

    for (int symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        const uint32_t code = drawing->sheet.codes[symbol];

        if (drawing->counts[symbol] != 2 || drawing->roles[symbol] != MAZE_IS_FLOOR ||
            symbol == drawing->floor || drawing->has_cost[symbol] || maze_glyph_in(code, " oｏ01"))
            continue;
        if (twin != MAZE_NO_SYMBOL || maze_glyph_in(code, "SsAGgFf"))
            return MAZE_NO_SYMBOL;
        twin = symbol;
    }
    return twin;
}

static bool is_among(int chosen, int one, int other)
{
    return chosen == MAZE_NO_SYMBOL || chosen == one || chosen == other;
}

static struct maze_marks marks_by_letter(const struct maze_drawing *drawing)
{
    struct maze_marks marks = {.start = likeliest(drawing, starts, MAZE_NO_SYMBOL, 1)};
    const int crowd = likeliest(drawing, starts, MAZE_NO_SYMBOL, SIZE_MAX);

    /* Two starts are a fault to report, and no reason to look for another mark. */
    if (maze_glyph_in(code_of(drawing, crowd), "Ss"))
        marks.start = crowd;
    if (marks.start == '1' && is_free(drawing, '2') && is_free(drawing, '3'))
        marks.start = drawing->counts['2'] == 1 ? '2' : marks.start;
    marks.goal = likeliest(drawing, goals, marks.start, SIZE_MAX);
    if (marks.start == MAZE_NO_SYMBOL && maze_glyph_in(code_of(drawing, marks.goal), "24"))
        marks.goal = MAZE_NO_SYMBOL;
    if (marks.start == MAZE_NO_SYMBOL && crowd != marks.goal && marks.goal != MAZE_NO_SYMBOL &&
        is_custom(drawing, crowd, marks.goal))
        marks.start = crowd;
    if (marks.goal == MAZE_NO_SYMBOL && (marks.start == 'B' || marks.start == 'b')) {
        marks.goal = marks.start;
        marks.start = MAZE_NO_SYMBOL;
    }
    marks.sure = is_custom(drawing, marks.start, marks.goal);

    const int single = likeliest(drawing, "EDX", marks.start, 1);
    if (marks.goal != MAZE_NO_SYMBOL && drawing->counts[marks.goal] > 1 && single != MAZE_NO_SYMBOL)
        return (struct maze_marks){marks.start, single, false}; /* Beside gold, ghosts or fires. */
    for (size_t i = 0; i < COUNT(other_pairs); i++) {
        const uint8_t start = (uint8_t)other_pairs[i][0], goal = (uint8_t)other_pairs[i][1];

        if (drawing->counts[start] == 1 && drawing->counts[goal] == 1 && is_free(drawing, start) &&
            is_free(drawing, goal) && is_among(marks.start, start, goal) &&
            is_among(marks.goal, start, goal))
            return (struct maze_marks){start, goal, false};
    }
    return marks;
}

/* If the start is set in the border, so is the goal: a letter inside is then a thing to find. */
static void prefer_goal_on_edge(const struct maze_drawing *drawing, struct maze_marks *marks)
{
    int singles[2];

    if (marks->start != MAZE_NO_SYMBOL && marks->goal != MAZE_NO_SYMBOL &&
        list_singles(drawing, *marks, true, singles) == 1 &&
        maze_glyph_in(code_of(drawing, singles[0]), marks->sure ? "EF" : goals) &&
        is_on_edge(drawing, marks->start) && !is_on_edge(drawing, marks->goal)) {
        marks->goal = singles[0];
        marks->sure = false;
    }
}

struct maze_marks maze_choose_marks(const struct maze_drawing *drawing, bool wants_start,
                                    bool wants_goal)
{
    struct maze_marks marks = marks_by_letter(drawing);
    int singles[2];
    unsigned direction;

    prefer_goal_on_edge(drawing, &marks);

    const size_t single_count = list_singles(drawing, marks, false, singles);
    const bool lacks_start = wants_start && marks.start == MAZE_NO_SYMBOL;
    const bool lacks_goal = wants_goal && marks.goal == MAZE_NO_SYMBOL;
    const int twin = find_twin(drawing);
    if (lacks_start && lacks_goal && single_count == 2) {
        const bool in_order = comes_before(drawing, singles[0], singles[1]);
        marks = (struct maze_marks){singles[!in_order], singles[in_order], false};
    } else if (lacks_start != lacks_goal && single_count == 1) {
        *(lacks_start ? &marks.start : &marks.goal) = singles[0];
        marks.sure = false;
    } else if (lacks_start && wants_goal && twin != MAZE_NO_SYMBOL &&
               (lacks_goal || marks.goal == twin)) {
        marks = (struct maze_marks){twin, twin,
                                    maze_glyph_is_arrow(drawing->sheet.codes[twin], &direction)};
    }
    if (!wants_start)
        marks.start = MAZE_NO_SYMBOL;
    if (!wants_goal)
        marks.goal = MAZE_NO_SYMBOL;
    return marks;
}
