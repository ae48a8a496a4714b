#include "board/play/screen.h"

#include <curses.h>

#include "base/escape.h"
#include "base/utf8.h"
#include "board/formats/move.h"
#include "board/play/draw_board.h"
#include "board/view/captions.h"
#include "board/view/width.h"

void board_screen_init(struct board_screen *screen, const struct board_position *position,
                       bool color)
{
    const int centre = square_at((position->height - 1) / 2, (position->width - 1) / 2);

    *screen = (struct board_screen){
        .cursor = centre, .focus = centre, .style = board_draw_start(position, color)};
}

static int count_lines(struct span text, int columns)
{
    struct span line;
    int count = 0;

    while (board_text_next_line(&text, columns, &line))
        count++;
    return count;
}

/* Wraps the text, leaves out its first lines, and takes those that it draws off the area. */
static void draw_text(struct board_area *area, struct span text, int skipped)
{
    struct span line;

    while (area->lines > 0 && board_text_next_line(&text, area->columns, &line)) {
        if (skipped-- > 0)
            continue;
        mvaddnstr(area->y++, area->x, line.text, (int)line.len);
        area->lines--;
    }
}

static void write_players(struct output *out, const struct board_players *players)
{
    struct board_level_command room;

    for (enum side side = SIDE_X; side <= SIDE_O; side++) {
        output_format(out, "%c is played by ", board_side_letter(side));
        escape_terminal(out, span_of(board_players_is_person(players, side)
                                         ? "you"
                                         : board_players_command(players, side, &room)));
        output_char(out, '\n');
    }
}

/* Scrolled so that the current move is in view. */
static void draw_moves(struct board_area area, struct span moves)
{
    struct span rest = moves, line;
    int current = 0;

    while (board_text_next_line(&rest, area.columns, &line) && !span_has(line, '['))
        current++;
    draw_text(&area, moves,
              MIN(current - area.lines / 2, count_lines(moves, area.columns) - area.lines));
}

static void draw_panel(struct board_area area, const struct board_game_session *session,
                       const struct board_scene *scene)
{
    struct output text = output_in_memory();
    struct span state, details;

    board_captions_write(&text, scene);
    write_players(&text, &session->settings.players);
    output_char(&text, '\n');
    span_split(output_text(&text), '\n', &state, &details);
    attr_set(A_BOLD, 0, NULL);
    draw_text(&area, state, 0);
    attr_set(A_NORMAL, 0, NULL);
    draw_text(&area, details, 0);

    output_clear(&text);
    if (session->history.furthest_step > 0)
        board_history_write_moves(&text, &session->history);
    draw_moves(area, output_text(&text));
    output_free(&text);
}

static int button_width(const char *button)
{
    return (int)(strlen(button) + strlen("[] "));
}

static bool buttons_fit(const char *const *buttons)
{
    int width = -1;

    for (; *buttons != NULL; buttons++)
        width += button_width(*buttons);
    return width <= COLS;
}

/* The longest row that fits the window. */
static const char *const *buttons_of(const struct board_game_session *session)
{
    enum { ROWS = 3, BUTTONS_MAX = 12 };
    static const char *const rows[2][ROWS][BUTTONS_MAX] = {
        {{"pause", "undo", "new", "quit", "redo", "<", ">", "moves", "save", "help"},
         {"pause", "<", ">", "help", "quit"},
         {"help", "quit"}},
        {{"undo", "hint", "new", "resign", "quit", "redo", "<", ">", "moves", "save", "help"},
         {"undo", "hint", "<", ">", "help", "quit"},
         {"help", "quit"}},
    };
    const bool has_people = board_game_session_has_people(session);
    int row = 0;

    while (row < ROWS - 1 && !buttons_fit(rows[has_people][row]))
        row++;
    return rows[has_people][row];
}

const char *board_screen_button_at(const struct board_game_session *session, int y, int x)
{
    for (const char *const *button = buttons_of(session); *button != NULL; button++) {
        if (y == LINES - 1 && x >= 0 && x < button_width(*button) - 1)
            return *button;
        x -= button_width(*button);
    }
    return NULL;
}

static const char *advice_for(const struct board_game_session *session)
{
    static const char in_full[] =
        "Click a square, use the arrows and Enter, or type a move or help.";

    if (board_game_session_is_busy(session))
        return "Thinking...";
    if (session->history.step < session->history.length)
        return session->paused ? "Looking back; End returns." : "Looking back; End, or play here.";
    if (session->paused)
        return "Paused. Enter goes on.";
    if (board_game_session_is_over(session))
        return "Type new or quit.";
    return COLS > (int)strlen(in_full) ? in_full : "Move, or type help.";
}

/* Where there is no panel, this line must also say how the game stands. */
static struct error status_of(const struct board_game_session *session, bool has_panel)
{
    const enum outcome outcome = board_record_outcome(&session->history.current);
    const char turn = board_side_letter(board_game_session_position(session)->turn);
    struct error status = session->message;

    if (status.text[0] == '\0')
        error_format(&status, 0, "%s", advice_for(session));
    if (!has_panel && outcome != OUTCOME_ONGOING)
        error_prefix(&status, "%s. ", board_outcome_name(outcome));
    else if (!has_panel && session->message.text[0] == '\0')
        error_prefix(&status, "%c to move. ", turn);
    return status;
}

/* The end of what has been typed, if not all of it fits. */
static void draw_prompt(struct span typed)
{
    uint32_t code;

    while ((int)(strlen("> ") + board_text_width(typed)) >= COLS && typed.len > 0)
        typed = span_after(typed, utf8_decode(typed.text, typed.len, &code));
    mvprintw(LINES - 2, 0, "> %.*s", (int)typed.len, typed.text);
    clrtoeol();
}

/* A long message grows upwards as far as the board, and then over an empty prompt. */
static void draw_foot(const struct board_screen *screen, const struct board_game_session *session)
{
    const struct board_layout *layout = &screen->layout;
    const struct error status = status_of(session, layout->panel.lines > 0);
    char escaped[sizeof status.text];
    const struct span text = {escaped,
                              escape_terminal_into(escaped, sizeof escaped, span_of(status.text))};
    const int needed = count_lines(text, COLS);
    const int top = MAX(LINES - 2 - needed, layout->board.y + layout->board.lines);
    struct board_area area = {top, 0, LINES - 1 - top, COLS};

    move(top, 0);
    clrtobot();
    for (const char *const *button = buttons_of(session); *button != NULL; button++)
        mvprintw(LINES - 1, button == buttons_of(session) ? 0 : getcurx(stdscr) + 1, "[%s]",
                 *button);
    attr_set(session->message.text[0] != '\0' ? A_BOLD : A_NORMAL, 0, NULL);
    draw_text(&area, text, 0);
    attr_set(A_NORMAL, 0, NULL);
    if (area.lines > 0 || screen->typed[0] != '\0')
        draw_prompt(span_of(screen->typed));
}

static void draw_page(struct board_screen *screen, struct span page)
{
    struct board_area area = {0, 0, LINES - 1, COLS};
    const int hidden = MAX(count_lines(page, COLS) - area.lines, 0);

    screen->page_top = MAX(MIN(screen->page_top, hidden), 0);
    draw_text(&area, page, screen->page_top);
    attr_set(A_BOLD, 0, NULL);
    mvaddnstr(LINES - 1, 0, hidden > 0 ? "Arrows scroll; Enter returns." : "Enter returns.", COLS);
}

static void draw_too_small(const struct board_layout *layout)
{
    struct board_area area = {0, 0, LINES, COLS};
    struct error text;

    error_format(&text, 0, "Window too small: this board needs %dx%d. Ctrl-D quits.",
                 layout->columns_needed, layout->lines_needed);
    draw_text(&area, span_of(text.text), 0);
}

static void draw_game(const struct board_screen *screen, const struct board_game_session *session)
{
    const bool has_cursor =
        board_game_session_has_people(session) && !board_game_session_is_over(session);
    struct board_scene scene;

    board_scene_build(&scene, &session->history.current, &(struct board_view_options){0});
    board_scene_mark(&scene, session->hint, MARK_BEST);
    board_draw(&screen->layout, screen->style, &scene,
               has_cursor ? board_position_aim(scene.position, screen->cursor) : MOVE_NONE);
    draw_panel(screen->layout.panel, session, &scene);
    draw_foot(screen, session);
}

void board_screen_draw(struct board_screen *screen, const struct board_game_session *session)
{
    attr_set(A_NORMAL, 0, NULL);
    erase();
    board_layout_update(&screen->layout, board_game_session_position(session), LINES, COLS,
                        screen->focus);
    if (!screen->layout.fits)
        draw_too_small(&screen->layout);
    else if (session->page.len > 0)
        draw_page(screen, output_text(&session->page));
    else
        draw_game(screen, session);
    refresh();
}
