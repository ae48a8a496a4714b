#ifndef PLAY_SITTING_H
#define PLAY_SITTING_H

#include "protocol/picker.h"

/* A game between people and pickers, apart from how it is shown; see board-play(1). */

struct sitting_settings {
    const char *players[2]; /* By side: a picker's command, or NULL for a person. */
    const char *adviser;    /* The picker that gives hints. */
    int64_t delay_ns;       /* Before each move of a picker. */
    int errors_fd;          /* The pickers' standard error. */
};

struct sitting {
    struct record record;
    struct output finished; /* The records of the games that ended before a new one began. */
    int hint;               /* Or MOVE_NONE. */
    bool paused, quit;
    bool failed;          /* The picker whose turn it is gave no move, and play is paused. */
    struct error failure; /* If so, why. */
    struct error message; /* For the player, about the last thing that happened; may be empty. */

    struct sitting_settings settings;
    struct position start;
    struct record abandoned;
    bool has_abandoned, wants_hint, asking;
    struct picker picker;
    int64_t due_ns;
};

/* Play goes on from `record`, and new games begin at `start`. */
void sitting_open(struct sitting *sitting, const struct sitting_settings *settings,
                  const struct record *record, const struct position *start);

/* Writes every finished game and the current one, and frees the sitting. */
void sitting_close(struct sitting *sitting, struct output *out);

/* Carries out a move or a command as it was typed. False if it is refused; the message says why. */
bool sitting_obey(struct sitting *sitting, struct span text);

/* Whether a picker has work to do, for which sitting_advance() must be called. */
bool sitting_is_busy(const struct sitting *sitting);

/* Waits for that picker. False if patience ran out first, and nothing has changed. */
bool sitting_advance(struct sitting *sitting, struct patience patience);

static inline bool sitting_is_over(const struct sitting *sitting)
{
    return record_outcome(&sitting->record) != OUTCOME_ONGOING;
}

static inline bool sitting_is_person(const struct sitting *sitting, enum side side)
{
    return sitting->settings.players[side] == NULL;
}

static inline bool sitting_awaits_person(const struct sitting *sitting)
{
    return !sitting_is_over(sitting) && sitting_is_person(sitting, sitting->record.position.turn);
}

static inline bool sitting_has_people(const struct sitting *sitting)
{
    return sitting_is_person(sitting, SIDE_X) || sitting_is_person(sitting, SIDE_O);
}

#endif
