#include "maze/ends/marks.h"

enum { STARTS_MAX = 4, GOALS_MAX = 16 };

static const char starts[] = "SsＳ🚩AaPpMm@🟢🐭🐁🤖🚶😀IiBb2RrOo";
static const char goals[] = "GgEeFfＧＥ🏁BbTtXxDdZzCc$🎯🧀🚪🔴⭐★39";

/* Starts and goals that leave no doubt when they come together. */
static const struct {
    const char *starts, *goals;
} customs[] = {
    {"SsＳ", "GgEeFfTtXxDdＧＥ"},
    {"Aa", "BbZz"},
    {"2", "3"},
    {"🚩🟢🐭🐁🤖🚶😀", "🏁🎯🧀🚪🔴"},
};

/* A field may spell its mark out. */
static uint32_t code_of(const struct maze_sheet *sheet, unsigned symbol)
{
    const struct span name = sheet->names[symbol];

    if (sheet->codes[symbol] != 0)
        return sheet->codes[symbol];
    if (span_is_any_case(name, "start"))
        return 'S';
    if (span_is_any_case(name, "goal") || span_is_any_case(name, "end") ||
        span_is_any_case(name, "exit") || span_is_any_case(name, "finish"))
        return 'G';
    return 0;
}

unsigned maze_start_rank(const struct maze_sheet *sheet, unsigned symbol)
{
    return maze_glyph_rank(code_of(sheet, symbol), starts);
}

unsigned maze_goal_rank(const struct maze_sheet *sheet, unsigned symbol)
{
    return maze_glyph_rank(code_of(sheet, symbol), goals);
}

bool maze_may_be_mark(const struct maze *maze, unsigned symbol)
{
    const size_t count = maze->drawing->counts[symbol];
    const uint32_t code = count > 0 ? code_of(&maze->drawing->sheet, symbol) : ' ';
    unsigned direction;

    if (code == ' ')
        return false;
    if (maze_glyph_in(code, "SsAGgEeFf"))
        return count <= GOALS_MAX ||
               count * 50 < maze->drawing->area.rows * maze->drawing->area.cols;
    if (maze_glyph_in(code, "2Bb3🚩🏁"))
        return count <= STARTS_MAX;
    if (maze_glyph_is_arrow(code, &direction))
        return count <= 2;
    return count == 1 && !maze_glyph_in(code, "ｏ01") &&
           maze_glyph_weight(code) < MAZE_LOOKS_SOLID &&
           !span_is(maze->drawing->sheet.names[symbol], "-1");
}

static bool is_free(const struct maze *maze, unsigned symbol)
{
    return maze->drawing->roles[symbol] == MAZE_IS_FLOOR && symbol != maze->drawing->floor &&
           maze_may_be_mark(maze, symbol);
}

static int likeliest(const struct maze *maze,
                     unsigned (*rank_of)(const struct maze_sheet *sheet, unsigned symbol),
                     int taken, size_t most)
{
    int best = MAZE_NO_SYMBOL;
    unsigned best_rank = UINT32_MAX;

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        if ((int)symbol == taken || maze->drawing->counts[symbol] > most || !is_free(maze, symbol))
            continue;
        const unsigned rank = rank_of(&maze->drawing->sheet, symbol);
        if (rank > 0 && rank < best_rank) {
            best = (int)symbol;
            best_rank = rank;
        }
    }
    return best;
}

static bool is_custom(const struct maze *maze, struct maze_marks marks)
{
    const uint32_t start =
        marks.start < 0 ? 0 : code_of(&maze->drawing->sheet, (unsigned)marks.start);
    const uint32_t goal = marks.goal < 0 ? 0 : code_of(&maze->drawing->sheet, (unsigned)marks.goal);

    if (start == 0 || goal == 0)
        return (start == 0 || maze_glyph_in(start, "SsA🚩")) &&
               (goal == 0 || maze_glyph_in(goal, "GgEeFfB🏁"));
    for (size_t i = 0; i < COUNT(customs); i++)
        if (maze_glyph_in(start, customs[i].starts) && maze_glyph_in(goal, customs[i].goals))
            return true;
    return false;
}

static bool comes_before(const struct maze *maze, int one, int other)
{
    struct maze_point first = {0}, second = {0};

    maze_find_symbol(maze->drawing, (uint8_t)one, &first);
    maze_find_symbol(maze->drawing, (uint8_t)other, &second);
    return first.row != second.row ? first.row < second.row : first.col < second.col;
}

/* Lists the symbols that stand alone and are not chosen yet. Returns how many there are. */
static size_t list_singles(const struct maze *maze, struct maze_marks marks, int singles[2])
{
    size_t count = 0;

    for (int symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        if (maze->drawing->counts[symbol] != 1 || symbol == marks.start || symbol == marks.goal ||
            !is_free(maze, (unsigned)symbol))
            continue;
        if (count < 2)
            singles[count] = symbol;
        count++;
    }
    return count;
}

/* The one symbol, besides floor and walls, that stands just twice. */
static int find_twin(const struct maze *maze)
{
    int twin = MAZE_NO_SYMBOL;

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        const uint32_t code = maze->drawing->sheet.codes[symbol];

        if (maze->drawing->counts[symbol] != 2 || maze->drawing->roles[symbol] != MAZE_IS_FLOOR ||
            symbol == maze->drawing->floor || maze_glyph_in(code, " oｏ01"))
            continue;
        if (twin != MAZE_NO_SYMBOL || maze_glyph_in(code, "SsAGgFf"))
            return MAZE_NO_SYMBOL;
        twin = (int)symbol;
    }
    return twin;
}

struct maze_marks maze_choose_marks(const struct maze *maze, bool want_start, bool want_goal)
{
    struct maze_marks marks = {likeliest(maze, maze_start_rank, MAZE_NO_SYMBOL, 1), 0, true};
    const int crowd = likeliest(maze, maze_start_rank, MAZE_NO_SYMBOL, SIZE_MAX);
    int singles[2];
    unsigned direction;

    /* Two starts are a fault to report, and no reason to look for another mark. */
    if (crowd != MAZE_NO_SYMBOL &&
        maze_glyph_in(code_of(&maze->drawing->sheet, (unsigned)crowd), "Ss"))
        marks.start = crowd;
    marks.goal = likeliest(maze, maze_goal_rank, marks.start, SIZE_MAX);
    if (marks.start == MAZE_NO_SYMBOL && crowd != marks.goal && marks.goal != MAZE_NO_SYMBOL &&
        is_custom(maze, (struct maze_marks){crowd, marks.goal, true}))
        marks.start = crowd;
    if (marks.goal == MAZE_NO_SYMBOL && (marks.start == 'B' || marks.start == 'b')) {
        marks.goal = marks.start;
        marks.start = MAZE_NO_SYMBOL;
    }
    marks.sure = is_custom(maze, marks);

    const size_t single_count = list_singles(maze, marks, singles);
    const size_t missing = (size_t)(want_start && marks.start == MAZE_NO_SYMBOL) +
                           (size_t)(want_goal && marks.goal == MAZE_NO_SYMBOL);
    const int twin = find_twin(maze);
    if (missing == 2 && single_count == 2) {
        const bool in_order = comes_before(maze, singles[0], singles[1]);
        marks = (struct maze_marks){singles[!in_order], singles[in_order], false};
    } else if (missing == 1 && single_count == 1) {
        *(want_start && marks.start == MAZE_NO_SYMBOL ? &marks.start : &marks.goal) = singles[0];
        marks.sure = false;
    } else if (want_start && want_goal && marks.start == MAZE_NO_SYMBOL && twin != MAZE_NO_SYMBOL &&
               (marks.goal == MAZE_NO_SYMBOL || marks.goal == twin)) {
        marks = (struct maze_marks){
            twin, twin, maze_glyph_is_arrow(maze->drawing->sheet.codes[twin], &direction)};
    }
    if (!want_start)
        marks.start = MAZE_NO_SYMBOL;
    if (!want_goal)
        marks.goal = MAZE_NO_SYMBOL;
    return marks;
}
