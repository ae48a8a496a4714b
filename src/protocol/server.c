#include "protocol/server.h"

#include "protocol/session.h"

enum { LINE_BYTES_MAX = 16 << 20 };

static const struct service *const services[] = {
    [PROTOCOL_GTP] = &gtp_service,
    [PROTOCOL_NBOARD] = &nboard_service,
    [PROTOCOL_GOMOCUP] = &gomocup_service,
};

bool server_run(const struct server_settings *settings, struct input *in, struct output *out,
                struct error *err)
{
    struct session session = {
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
    engines_close(&session.engines);
    output_free(&session.line);
    if (session.failed)
        *err = session.failure;
    return !session.failed;
}
