#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "protocol/picker.h"

/* A game between people and pickers, apart from how it is shown; see board-play(1). */

struct session_settings {
    const char *players[2]; /* By side: a picker's command, or NULL for a person. */
    const char *adviser;    /* The picker that gives hints. */
    int64_t delay_ns;       /* Before each move of a picker. */
    int errors_fd;          /* The pickers' standard error. */
};

struct session {
    struct record record;
    struct output finished; /* The records of the games that ended before a new one began. */
    int hint;               /* Or MOVE_NONE. */
    bool paused, quit;
    bool failed;          /* The picker whose turn it is gave no move, and play is paused. */
    struct error failure; /* If so, why. */
    struct error message; /* For the player, about the last thing that happened; may be empty. */

    struct session_settings settings;
    struct position start;
    struct record abandoned;
    bool has_abandoned, wants_hint, asking;
    struct picker picker;
    int64_t due_ns;
};

/* Play goes on from `record`, and new games begin at `start`. */
void session_open(struct session *session, const struct session_settings *settings,
                  const struct record *record, const struct position *start);

/* Writes every finished game and the current one, and frees the session. */
void session_close(struct session *session, struct output *out);

/* Carries out a move or a command as it was typed. False if it is refused; the message says why. */
bool session_obey(struct session *session, struct span text);

/* Whether a picker has work to do, for which session_advance() must be called. */
bool session_is_busy(const struct session *session);

/* Waits for that picker. False if patience ran out first, and nothing has changed. */
bool session_advance(struct session *session, struct patience patience);

static inline bool session_is_over(const struct session *session)
{
    return record_outcome(&session->record) != OUTCOME_ONGOING;
}

static inline bool session_is_person(const struct session *session, enum side side)
{
    return session->settings.players[side] == NULL;
}

static inline bool session_awaits_person(const struct session *session)
{
    return !session_is_over(session) && session_is_person(session, session->record.position.turn);
}

static inline bool session_has_people(const struct session *session)
{
    return session_is_person(session, SIDE_X) || session_is_person(session, SIDE_O);
}

#endif
