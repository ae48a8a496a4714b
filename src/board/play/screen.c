#include "board/play/screen.h"

#include <curses.h>
#include <langinfo.h>

#include "base/escape.h"
#include "board/formats/move.h"
#include "board/games/game.h"

enum {
    BOARD_TOP = 1,  /* Below the column letters. */
    BOARD_LEFT = 3, /* After the row numbers. */
    FOOT_LINES = 3, /* The message, the prompt and the buttons. */
    PANEL_GAP = 3,
    PANEL_WIDTH_MIN = 28,
    ROWS_SHOWN_MIN = 3,
};

static short pair_of(enum board_tint tint, bool winning)
{
    return (short)(1 + 2 * tint + winning);
}

static void make_pairs(const struct board_position *position)
{
    static const struct board_palette eight_colors = {
        COLOR_GREEN, COLOR_RED, {COLOR_BLACK, COLOR_WHITE, COLOR_BLACK, COLOR_BLUE, COLOR_RED}};
    const struct board_palette *palette =
        COLORS >= 256 ? &position->game->look->palette : &eight_colors;

    for (enum board_tint tint = 0; tint < TINT_COUNT; tint++) {
        init_pair(pair_of(tint, false), palette->tints[tint], palette->ground);
        init_pair(pair_of(tint, true), palette->tints[tint], palette->winning_ground);
    }
}

void board_screen_init(struct board_screen *screen, const struct board_position *position,
                       bool color)
{
    const int centre = square_at((position->height - 1) / 2, (position->width - 1) / 2);

    *screen = (struct board_screen){.cursor = centre, .focus = centre};
    screen->style.color = color && has_colors() && start_color() == OK;
    screen->style.unicode = screen->style.color && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if (screen->style.color) {
        use_default_colors();
        make_pairs(position);
    }
}

static int pitch_across(const struct board_screen *screen)
{
    return screen->ruled ? 4 : 2;
}

static int pitch_down(const struct board_screen *screen)
{
    return screen->ruled ? 2 : 1;
}

static int x_of(const struct board_screen *screen, int column)
{
    return BOARD_LEFT + column * pitch_across(screen) + pitch_across(screen) / 2;
}

static int y_of(const struct board_screen *screen, int row)
{
    return BOARD_TOP + (row - screen->first_row) * pitch_down(screen) + screen->ruled;
}

static int board_right(const struct board_screen *screen, const struct board_position *position)
{
    return BOARD_LEFT + position->width * pitch_across(screen) + 1;
}

static int board_bottom(const struct board_screen *screen)
{
    return y_of(screen, screen->first_row + screen->rows_shown);
}

/* False if the terminal is too small. */
static bool lay_out(struct board_screen *screen, const struct board_position *position)
{
    const int lines = LINES - BOARD_TOP - FOOT_LINES, focus = square_row(screen->focus);

    screen->ruled = position->game->look->ruling != RULING_CROSSINGS &&
                    2 * position->height + 1 <= lines &&
                    BOARD_LEFT + 4 * position->width + 1 + PANEL_GAP + PANEL_WIDTH_MIN <= COLS;
    screen->rows_shown = MIN(position->height, lines);
    if (lines < MIN(position->height, ROWS_SHOWN_MIN) || board_right(screen, position) > COLS) {
        screen->rows_shown = 0;
        return false;
    }
    screen->first_row = MAX(MIN(screen->first_row, focus), focus + 1 - screen->rows_shown);
    screen->first_row = MIN(screen->first_row, position->height - screen->rows_shown);
    return true;
}

static void use_tint(const struct board_screen *screen, enum board_tint tint, bool winning)
{
    attr_set(A_NORMAL, (short)(screen->style.color ? pair_of(tint, winning) : 0), NULL);
}

static char ground_at(const struct board_screen *screen, int down, int right)
{
    if (!screen->ruled)
        return ' ';
    return " -|+"[(down % 2 == 0) + 2 * (right % 4 == 0)];
}

static const char *rule_symbol(char ground, int down, int right, int last_down, int last_right)
{
    static const char *const crossings[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};

    if (ground != '+')
        return ground == '-' ? "─" : "│";
    return crossings[(down > 0) + (down == last_down)][(right > 0) + (right == last_right)];
}

static void draw_ground(const struct board_screen *screen, const struct board_position *position)
{
    const int last_down = board_bottom(screen) - BOARD_TOP - 1;
    const int last_right = board_right(screen, position) - BOARD_LEFT - 1;

    for (int column = 0; column < position->width; column++)
        mvaddch(0, x_of(screen, column), (chtype)('a' + column));
    for (int row = screen->first_row; row < screen->first_row + screen->rows_shown; row++)
        mvprintw(y_of(screen, row), 0, "%2d", board_row_number(position, row));
    use_tint(screen, TINT_FAINT, false);
    for (int down = 0; down <= last_down; down++) {
        move(BOARD_TOP + down, BOARD_LEFT);
        for (int right = 0; right <= last_right; right++) {
            const char ground = ground_at(screen, down, right);
            if (screen->style.unicode && ground != ' ')
                addstr(rule_symbol(ground, down, right, last_down, last_right));
            else
                addch((chtype)ground);
        }
    }
}

static bool is_in_view(const struct board_screen *screen, int square)
{
    return square_row(square) >= screen->first_row &&
           square_row(square) < screen->first_row + screen->rows_shown;
}

static void draw_brackets(const struct board_screen *screen, int square,
                          const char brackets[static 2])
{
    const int y = y_of(screen, square_row(square)), x = x_of(screen, square_column(square));

    mvaddch(y, x - 1, (chtype)brackets[0]);
    mvaddch(y, x + 1, (chtype)brackets[1]);
}

static void draw_squares(const struct board_screen *screen, const struct board_scene *scene)
{
    for (int square = 0; square < SQUARE_LIMIT; square++) {
        if (!is_in_view(screen, square) || square_column(square) >= scene->position->width)
            continue;

        const struct board_glyph glyph = board_glyph_at(scene, square, screen->style.unicode);
        use_tint(screen, glyph.tint, scene->marks[square] & MARK_WINNING);
        if (!screen->ruled || glyph.tint != TINT_FAINT)
            mvaddstr(y_of(screen, square_row(square)), x_of(screen, square_column(square)),
                     glyph.symbol);
        if (scene->marks[square] & MARK_LAST) {
            use_tint(screen, TINT_ALERT, false);
            draw_brackets(screen, square, "()");
        }
    }
}

static void write_players(struct output *out, const struct board_game_session *session)
{
    for (enum side side = SIDE_X; side <= SIDE_O; side++) {
        const char *command = session->settings.players[side];

        output_format(out, "%c is played by ", board_side_letter(side));
        escape_terminal(out, span_of(command != NULL ? command : "you"));
        output_char(out, '\n');
    }
}

/* Beside the board if there is room, and else below it. */
static void draw_panel(const struct board_screen *screen, const struct board_game_session *session,
                       const struct board_scene *scene)
{
    const int right = board_right(screen, scene->position) + PANEL_GAP;
    const bool no_room_below = board_bottom(screen) >= LINES - FOOT_LINES;
    const bool beside = COLS - right >= (no_room_below ? 1 : PANEL_WIDTH_MIN);
    const int x = beside ? right : 0;
    struct output text = output_in_memory();
    struct span line;

    board_scene_write_captions(&text, scene, &session->record);
    output_char(&text, '\n');
    write_players(&text, session);

    struct span rest = output_text(&text);
    attr_set(A_BOLD, 0, NULL);
    for (int y = beside ? BOARD_TOP : board_bottom(screen);
         y < LINES - FOOT_LINES && board_scene_next_caption(&rest, COLS - x, &line); y++) {
        mvaddnstr(y, x, line.text, (int)line.len);
        attr_set(A_NORMAL, 0, NULL);
    }
    output_free(&text);
}

static const char *const *buttons_of(const struct board_game_session *session)
{
    static const char *const for_playing[] = {"undo", "hint", "new", "resign", "quit", NULL};
    static const char *const for_watching[] = {"pause", "undo", "new", "quit", NULL};

    return board_game_session_has_people(session) ? for_playing : for_watching;
}

static const char *advice_for(const struct board_game_session *session)
{
    if (session->paused)
        return "Paused. Press Enter to go on.";
    if (board_game_session_is_busy(session))
        return "Thinking...";
    if (board_game_session_is_over(session))
        return "The game is over. Type new or quit, and Enter.";
    return "Click a square, use the arrows and Enter, or type a move or command and Enter.";
}

static void draw_foot(const struct board_screen *screen, const struct board_game_session *session)
{
    const bool has_message = session->message.text[0] != '\0';
    char text[sizeof session->message.text];
    struct span rest = {text, 0}, line;

    rest.len = escape_terminal_into(
        text, sizeof text, span_of(has_message ? session->message.text : advice_for(session)));
    attr_set(has_message ? A_BOLD : A_NORMAL, 0, NULL);
    if (board_scene_next_caption(&rest, COLS, &line))
        mvaddnstr(LINES - 3, 0, line.text, (int)line.len);
    attr_set(A_NORMAL, 0, NULL);
    move(LINES - 1, 0);
    for (const char *const *button = buttons_of(session); *button != NULL; button++)
        printw("[%s] ", *button);
    mvprintw(LINES - 2, 0, "> %s", screen->typed);
}

void board_screen_draw(struct board_screen *screen, const struct board_game_session *session)
{
    const struct board_position *position = &session->record.position;
    struct board_scene scene;

    attr_set(A_NORMAL, 0, NULL);
    erase();
    if (lay_out(screen, position)) {
        board_scene_build(&scene, &session->record);
        board_scene_mark(&scene, session->hint, MARK_BEST);
        draw_ground(screen, position);
        draw_squares(screen, &scene);
        if (board_game_session_has_people(session) && !board_game_session_is_over(session) &&
            is_in_view(screen, screen->cursor)) {
            use_tint(screen, TINT_HINT, false);
            draw_brackets(screen, screen->cursor, "[]");
        }
        draw_panel(screen, session, &scene);
    } else {
        mvaddstr(0, 0, "Window too small.");
    }
    draw_foot(screen, session);
    refresh();
}

int board_screen_square_at(const struct board_screen *screen, const struct board_position *position,
                           int y, int x)
{
    const int down = y - BOARD_TOP, right = x - BOARD_LEFT;

    if (down < 0 || right < 0 || ground_at(screen, down, right) != ' ')
        return MOVE_NONE;

    const int row = down / pitch_down(screen), column = right / pitch_across(screen);
    if (row >= screen->rows_shown || column >= position->width)
        return MOVE_NONE;
    return square_at(screen->first_row + row, column);
}

const char *board_screen_button_at(const struct board_game_session *session, int y, int x)
{
    for (const char *const *button = buttons_of(session); *button != NULL; button++) {
        const int width = (int)(strlen(*button) + strlen("[]"));
        if (y == LINES - 1 && x >= 0 && x < width)
            return *button;
        x -= width + 1;
    }
    return NULL;
}
