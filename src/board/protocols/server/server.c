#include "board/protocols/server/server.h"

#include "board/protocols/server/session.h"

enum { LINE_BYTES_MAX = 16 << 20 };

static const struct service *const services[] = {
    [PROTOCOL_GTP] = &board_gtp_service,
    [PROTOCOL_NBOARD] = &board_nboard_service,
    [PROTOCOL_GOMOCUP] = &board_gomocup_service,
};

bool board_server_run(const struct board_server_settings *settings, struct input *in,
                      struct output *out, struct error *err)
{
    struct board_session session = {
        .settings = settings,
        .service = services[settings->protocol],
        .in = in,
        .out = out,
        .line = output_in_memory(),
        .engines = {.settings = settings->engine},
        .random = random_from(settings->seed, 0),
    };

    in->line_limit = LINE_BYTES_MAX;
    session.service->serve(&session);
    board_engines_close(&session.engines);
    output_free(&session.line);
    if (session.failed)
        *err = session.failure;
    return !session.failed;
}
